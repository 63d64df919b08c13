<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.swiftlet</groupId><artifactId>swiftlet-engines</artifactId><version>0.1.0</version>
    <relativePath>../../../../engines</relativePath>
  </parent>
  <artifactId>swiftlet-it-jars-spark41</artifactId>
  <packaging>pom</packaging>
  <description>Spark 4.1, the last that Iceberg runs on, and its Delta and Iceberg.</description>

  <dependencies>
    <dependency><groupId>org.apache.spark</groupId><artifactId>spark-sql_2.13</artifactId><version>4.1.4</version></dependency>
    <dependency><groupId>org.apache.spark</groupId><artifactId>spark-hive_2.13</artifactId><version>4.1.4</version></dependency>
    <dependency>
      <groupId>io.delta</groupId><artifactId>delta-spark_4.1_2.13</artifactId><version>4.4.1</version>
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
