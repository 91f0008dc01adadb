<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.fracgrid</groupId>
    <artifactId>fracgrid-parent</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>fracgrid-formats</artifactId>
  <description>Writers of image, array, lattice, mesh and mask files, and readers of pictures and arrays.</description>

  <properties>
    <library.phase>package</library.phase>
    <twelvemonkeys.version>3.15.0</twelvemonkeys.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.fracgrid</groupId>
      <artifactId>fracgrid-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-jpeg</artifactId>
      <version>${twelvemonkeys.version}</version>
    </dependency>
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-tiff</artifactId>
      <version>${twelvemonkeys.version}</version>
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
      </dependencies>
    </profile>
  </profiles>
</project>
