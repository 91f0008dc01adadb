<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.fracgrid</groupId>
    <artifactId>fracgrid-parent</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>fracgrid-query</artifactId>
  <description>Every question, written once for the command line, the explorer and Python. It is no public API.</description>

  <dependencies>
    <dependency>
      <groupId>org.fracgrid</groupId>
      <artifactId>fracgrid-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.fracgrid</groupId>
      <artifactId>fracgrid-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
  </dependencies>
</project>
