<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.touchline</groupId>
    <artifactId>touchline-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>touchline-core</artifactId>
  <description>The football model and every algorithm. No parser, database or web code.</description>

  <properties>
    <kernel.lint>${lint} -Xep:NullAway:ERROR</kernel.lint>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.hipparchus</groupId>
      <artifactId>hipparchus-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ojalgo</groupId>
      <artifactId>ojalgo</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- javac always warns of an incubating module, so its one user is compiled apart. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes>
                <exclude>**/VectorDistances.java</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <id>vector-kernel</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/VectorDistances.java</include>
              </includes>
              <failOnWarning>false</failOnWarning>
              <implicit>none</implicit>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>${kernel.lint}</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>--add-modules=jdk.incubator.vector</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <properties>
        <kernel.lint>-nowarn</kernel.lint>
      </properties>
    </profile>
  </profiles>
</project>
