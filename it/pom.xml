<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>dev.swiftlet</groupId><artifactId>swiftlet</artifactId><version>0.1.0</version></parent>
  <artifactId>swiftlet-it</artifactId>
  <packaging>pom</packaging>
  <description>Tests that need real servers or engines. Each class path has a module of its own.</description>

  <modules>
    <module>support</module>
    <module>connector</module>
    <module>bridge-hadoop1</module>
    <module>bridge-hadoop2</module>
    <module>bridge</module>
    <module>cli</module>
    <module>cluster</module>
    <module>locality</module>
    <module>etl</module>
    <module>engines</module>
  </modules>

  <profiles>
    <profile>
      <!-- Engines that only the slow tests download. -->
      <id>slow</id>
      <modules>
        <module>engines/jars/spark3</module>
        <module>engines/jars/spark41</module>
        <module>engines/jars/hive</module>
      </modules>
    </profile>
    <profile>
      <id>benchmark</id>
      <modules><module>engines/jars/s3a</module></modules>
    </profile>
  </profiles>
</project>
