<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>dev.swiftlet</groupId><artifactId>swiftlet-it</artifactId><version>0.1.0</version></parent>
  <artifactId>swiftlet-it-engines</artifactId>
  <description>Spark, Hive and YARN on the bundle. Each engine runs in JVMs of its own, on a class path from engines/ or jars/.</description>

  <properties>
    <!-- The classes in child also run on older engines, which need Java 17. -->
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency><groupId>dev.swiftlet</groupId><artifactId>swiftlet-hadoop</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>dev.swiftlet</groupId><artifactId>swiftlet-it-support</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <!-- The jobs are compiled against these, and use only what the other versions have too. -->
    <dependency><groupId>dev.swiftlet</groupId><artifactId>swiftlet-engine-spark</artifactId><version>${project.version}</version><type>pom</type><scope>test</scope></dependency>
    <dependency><groupId>software.amazon.awssdk</groupId><artifactId>http-auth-aws</artifactId><version>2.29.52</version><scope>test</scope></dependency>
    <!-- This and the profiles' dependencies are here only so that their class paths are written first. -->
    <dependency>
      <groupId>dev.swiftlet</groupId><artifactId>swiftlet-engine-hadoop</artifactId><version>${project.version}</version>
      <type>pom</type><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>slow</id>
      <dependencies>
        <dependency>
          <groupId>dev.swiftlet</groupId><artifactId>swiftlet-it-jars-spark3</artifactId><version>${project.version}</version>
          <type>pom</type><scope>test</scope>
          <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
        </dependency>
        <dependency>
          <groupId>dev.swiftlet</groupId><artifactId>swiftlet-it-jars-spark41</artifactId><version>${project.version}</version>
          <type>pom</type><scope>test</scope>
          <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
        </dependency>
        <dependency>
          <groupId>dev.swiftlet</groupId><artifactId>swiftlet-it-jars-hive</artifactId><version>${project.version}</version>
          <type>pom</type><scope>test</scope>
          <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>benchmark</id>
      <dependencies>
        <dependency>
          <groupId>dev.swiftlet</groupId><artifactId>swiftlet-it-jars-s3a</artifactId><version>${project.version}</version>
          <type>pom</type><scope>test</scope>
          <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
