<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.fracgrid</groupId>
    <artifactId>fracgrid-parent</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>fracgrid-core</artifactId>
  <description>The fracgrid library. It has no run-time dependency.</description>

  <properties>
    <library.phase>package</library.phase>
  </properties>

  <profiles>
    <!-- The other modules' tests share the random rules and their built grids. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!launcher</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>test-jar</goal>
                </goals>
                <configuration>
                  <includes>
                    <include>org/fracgrid/testing/**</include>
                  </includes>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
