<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>dev.swiftlet</groupId><artifactId>swiftlet</artifactId><version>0.1.0</version></parent>
  <artifactId>swiftlet-connector</artifactId>
  <description>The Hadoop file system and committer. Users get them in the bundle.</description>

  <properties>
    <maven.compiler.release>11</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency><groupId>dev.swiftlet</groupId><artifactId>swiftlet-client</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-client-api</artifactId><version>${hadoop34.version}</version><scope>provided</scope></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-client-runtime</artifactId><version>${hadoop34.version}</version><scope>test</scope></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <!-- Off the class path, for Installation to define where the older connectors are absent. -->
            <id>old-names</id>
            <phase>prepare-package</phase>
            <goals><goal>compile</goal></goals>
            <configuration>
              <compileSourceRoots><root>${project.basedir}/src/old-names/java</root></compileSourceRoots>
              <outputDirectory>${project.build.outputDirectory}/META-INF/swiftlet/old-names</outputDirectory>
              <useIncrementalCompilation>false</useIncrementalCompilation>
              <proc>none</proc>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
