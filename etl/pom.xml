<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>dev.swiftlet</groupId><artifactId>swiftlet</artifactId><version>0.1.0</version></parent>
  <artifactId>swiftlet-etl</artifactId>
  <description>Oozie workflows, Sqoop imports and exports, and HiveQL, on Spark.</description>

  <dependencies>
    <!-- Spark, Hadoop and Jackson, in the versions that lib/spark holds. -->
    <dependency>
      <groupId>dev.swiftlet</groupId><artifactId>swiftlet-engine-spark</artifactId><version>${project.version}</version>
      <type>pom</type><scope>provided</scope>
    </dependency>

    <dependency><groupId>org.apache.tomcat.embed</groupId><artifactId>tomcat-embed-el</artifactId><version>11.0.30</version></dependency>
    <dependency><groupId>org.eclipse.angus</groupId><artifactId>jakarta.mail</artifactId><version>2.0.5</version></dependency>
    <dependency><groupId>org.mariadb.jdbc</groupId><artifactId>mariadb-java-client</artifactId><version>4.0.0</version></dependency>
    <dependency>
      <groupId>org.postgresql</groupId><artifactId>postgresql</artifactId><version>42.7.15</version>
      <exclusions><exclusion><groupId>org.checkerframework</groupId><artifactId>checker-qual</artifactId></exclusion></exclusions>
    </dependency>

    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><scope>test</scope></dependency>
  </dependencies>
</project>
