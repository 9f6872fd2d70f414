<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.touchline</groupId>
    <artifactId>touchline-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>touchline-benchmarks</artifactId>
  <description>Keeps JMH out of everything that ships. Start it with benchmarks/run.</description>

  <properties>
    <jmh.version>1.37</jmh.version>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.touchline</groupId>
      <artifactId>touchline-library</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.touchline</groupId>
      <artifactId>touchline-formats</artifactId>
      <type>test-jar</type>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
