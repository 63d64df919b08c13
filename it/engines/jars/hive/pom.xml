<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.swiftlet</groupId><artifactId>swiftlet-engines</artifactId><version>0.1.0</version>
    <relativePath>../../../../engines</relativePath>
  </parent>
  <artifactId>swiftlet-it-jars-hive</artifactId>
  <packaging>pom</packaging>
  <description>Hive 4, its metastore and Tez.</description>

  <dependencies>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-common</artifactId><version>${hadoop.version}</version></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-hdfs-client</artifactId><version>${hadoop.version}</version></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-hdfs</artifactId><version>${hadoop.version}</version></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-mapreduce-client-common</artifactId><version>${hadoop.version}</version></dependency>
    <dependency><groupId>org.apache.hive</groupId><artifactId>hive-exec</artifactId><version>4.2.0</version></dependency>
    <dependency><groupId>org.apache.tez</groupId><artifactId>tez-dag</artifactId><version>0.10.5</version></dependency>
    <dependency><groupId>org.apache.tez</groupId><artifactId>tez-mapreduce</artifactId><version>0.10.5</version></dependency>
    <!-- hive-exec holds the metastore, but does not name what that needs. -->
    <dependency><groupId>org.datanucleus</groupId><artifactId>datanucleus-api-jdo</artifactId><version>6.0.3</version></dependency>
    <dependency><groupId>org.datanucleus</groupId><artifactId>datanucleus-rdbms</artifactId><version>6.0.10</version></dependency>
    <dependency><groupId>org.datanucleus</groupId><artifactId>javax.jdo</artifactId><version>3.2.0-release</version></dependency>
    <dependency><groupId>org.apache.derby</groupId><artifactId>derby</artifactId><version>10.17.1.0</version></dependency>
    <dependency><groupId>org.apache.derby</groupId><artifactId>derbytools</artifactId><version>10.17.1.0</version></dependency>
    <dependency><groupId>com.zaxxer</groupId><artifactId>HikariCP</artifactId><version>4.0.3</version></dependency>
    <dependency><groupId>org.antlr</groupId><artifactId>antlr4-runtime</artifactId><version>4.9.3</version></dependency>
    <dependency><groupId>org.springframework</groupId><artifactId>spring-jdbc</artifactId><version>5.3.39</version></dependency>
    <dependency><groupId>com.cronutils</groupId><artifactId>cron-utils</artifactId><version>9.2.1</version></dependency>
  </dependencies>
</project>
