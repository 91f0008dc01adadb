<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.fracgrid</groupId>
    <artifactId>fracgrid-parent</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>fracgrid-bench</artifactId>
  <description>Whole-process benchmarks. They drive the launcher, so they depend on no other module.</description>

  <dependencies>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
    </dependency>
  </dependencies>
</project>
