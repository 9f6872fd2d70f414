<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.touchline</groupId>
    <artifactId>touchline-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>touchline-spark</artifactId>
  <description>One jar for spark-submit.</description>

  <properties>
    <spark.home>${project.build.directory}/spark-home</spark.home>
    <job.jar>${project.build.directory}/touchline-spark.jar</job.jar>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.touchline</groupId>
      <artifactId>touchline-library</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${job.jar}</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <!-- Spark and Hadoop bring their own versions of these. -->
              <relocations>
                <relocation>
                  <pattern>com.fasterxml</pattern>
                  <shadedPattern>dev.touchline.shaded.com.fasterxml</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>tools.jackson</pattern>
                  <shadedPattern>dev.touchline.shaded.tools.jackson</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.commons</pattern>
                  <shadedPattern>dev.touchline.shaded.org.apache.commons</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.codehaus.stax2</pattern>
                  <shadedPattern>dev.touchline.shaded.org.codehaus.stax2</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <!-- Our parsers must not become the whole JVM's defaults. -->
                    <exclude>META-INF/services/**</exclude>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>module-info.class</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.touchline.spark.SparkMain</mainClass>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The test's executors are real processes, and they start from a Spark installation. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <excludeGroupIds>dev.touchline,tools.jackson,org.duckdb,info.picocli,de.siegmar,org.hipparchus,org.junit,org.assertj</excludeGroupIds>
              <excludeArtifactIds>aalto-xml,stax2-api</excludeArtifactIds>
              <outputDirectory>${spark.home}/jars</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
            <configuration>
              <systemPropertyVariables>
                <spark.home>${spark.home}</spark.home>
                <job.jar>${job.jar}</job.jar>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
