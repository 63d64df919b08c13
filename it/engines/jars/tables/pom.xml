<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.swiftlet</groupId><artifactId>swiftlet-engines</artifactId><version>0.1.0</version>
    <relativePath>../../../../engines</relativePath>
  </parent>
  <artifactId>swiftlet-it-jars-tables</artifactId>
  <packaging>pom</packaging>
  <description>Delta and Iceberg for the Spark that the distribution ships.</description>

  <dependencies>
    <dependency>
      <groupId>io.delta</groupId><artifactId>delta-spark_4.3_2.13</artifactId><version>4.5.0</version>
      <exclusions>
        <exclusion><groupId>org.apache.hadoop</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>com.fasterxml.jackson.core</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.slf4j</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency><groupId>org.apache.iceberg</groupId><artifactId>iceberg-spark-runtime-4.1_2.13</artifactId><version>1.12.0</version></dependency>
    <dependency><groupId>org.xerial</groupId><artifactId>sqlite-jdbc</artifactId><version>3.55.0.0</version></dependency>
  </dependencies>
</project>
