<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.touchline</groupId>
    <artifactId>touchline-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>touchline-library</artifactId>
  <description>The workspace, and the analyses that run on it.</description>

  <dependencies>
    <dependency>
      <groupId>dev.touchline</groupId>
      <artifactId>touchline-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.ben-manes.caffeine</groupId>
      <artifactId>caffeine</artifactId>
    </dependency>
  </dependencies>

  <properties>
    <built>${maven.build.timestamp}</built>
  </properties>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
        <includes>
          <include>**/build.properties</include>
        </includes>
      </resource>
      <resource>
        <directory>src/main/resources</directory>
        <excludes>
          <exclude>**/build.properties</exclude>
        </excludes>
      </resource>
    </resources>
  </build>
</project>
