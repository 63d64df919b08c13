<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>dev.swiftlet</groupId><artifactId>swiftlet-it</artifactId><version>0.1.0</version></parent>
  <artifactId>swiftlet-it-bridge</artifactId>
  <description>The bridge against NameNodes and DataNodes of Hadoop 1, 2 and 3. The tests' own JVM is the Hadoop 3 host.</description>

  <properties>
    <!-- The classes in child also run on older engines, which need Java 17. -->
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency><groupId>dev.swiftlet</groupId><artifactId>swiftlet-bridge</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>dev.swiftlet</groupId><artifactId>swiftlet-hadoop</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>dev.swiftlet</groupId><artifactId>swiftlet-it-support</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <!-- Only so that their class paths are written first. -->
    <dependency>
      <groupId>dev.swiftlet</groupId><artifactId>swiftlet-it-bridge-hadoop1</artifactId><version>${project.version}</version>
      <type>pom</type><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>dev.swiftlet</groupId><artifactId>swiftlet-it-bridge-hadoop2</artifactId><version>${project.version}</version>
      <type>pom</type><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-common</artifactId><version>${hadoop.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-hdfs</artifactId><version>${hadoop.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-hdfs-client</artifactId><version>${hadoop.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-distcp</artifactId><version>${hadoop.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-mapreduce-client-common</artifactId><version>${hadoop.version}</version><scope>test</scope></dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId><artifactId>hadoop-mapreduce-examples</artifactId><version>${hadoop34.version}</version><scope>test</scope>
      <exclusions><exclusion><groupId>org.apache.hadoop</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-common</artifactId><version>${hadoop.version}</version><type>test-jar</type><scope>test</scope></dependency>
    <dependency><groupId>org.apache.kerby</groupId><artifactId>kerb-simplekdc</artifactId><version>2.0.3</version><scope>test</scope></dependency>
    <!-- The contract suites are compiled against this version, and fail to link with later ones. -->
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.12.2</version><scope>test</scope></dependency>
  </dependencies>
</project>
