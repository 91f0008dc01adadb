<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.fracgrid</groupId>
    <artifactId>fracgrid-parent</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>fracgrid-explorer</artifactId>
  <description>The local server and its page.</description>

  <dependencies>
    <dependency>
      <groupId>org.fracgrid</groupId>
      <artifactId>fracgrid-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.fracgrid</groupId>
      <artifactId>fracgrid-query</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!launcher</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.fracgrid</groupId>
          <artifactId>fracgrid-core</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.seleniumhq.selenium</groupId>
          <artifactId>selenium-chrome-driver</artifactId>
          <version>4.53.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
