<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.swiftlet</groupId><artifactId>swiftlet-engines</artifactId><version>0.1.0</version>
    <relativePath>../../../../engines</relativePath>
  </parent>
  <artifactId>swiftlet-it-jars-spark3</artifactId>
  <packaging>pom</packaging>
  <description>Spark 3.5 with the Hadoop 3.3.4 that it ships, and its Delta and Iceberg.</description>

  <dependencies>
    <dependency><groupId>org.apache.spark</groupId><artifactId>spark-sql_2.12</artifactId><version>3.5.10</version></dependency>
    <dependency><groupId>org.apache.spark</groupId><artifactId>spark-hive_2.12</artifactId><version>3.5.10</version></dependency>
    <dependency><groupId>io.delta</groupId><artifactId>delta-spark_2.12</artifactId><version>3.3.3</version></dependency>
    <dependency><groupId>org.apache.iceberg</groupId><artifactId>iceberg-spark-runtime-3.5_2.12</artifactId><version>1.12.0</version></dependency>
    <dependency><groupId>org.xerial</groupId><artifactId>sqlite-jdbc</artifactId><version>3.55.0.0</version></dependency>
  </dependencies>
</project>
