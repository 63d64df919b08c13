<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>dev.swiftlet</groupId><artifactId>swiftlet-it</artifactId><version>0.1.0</version></parent>
  <artifactId>swiftlet-it-cluster</artifactId>
  <description>swiftlet cluster and swiftlet serve, run as a user runs them.</description>

  <dependencies>
    <dependency><groupId>dev.swiftlet</groupId><artifactId>swiftlet-it-support</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>dev.swiftlet</groupId><artifactId>swiftlet-cli</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.seleniumhq.selenium</groupId><artifactId>selenium-chrome-driver</artifactId><version>4.55.0</version><scope>test</scope></dependency>
    <!-- To compile the Spark program that the tests submit. -->
    <dependency>
      <groupId>dev.swiftlet</groupId><artifactId>swiftlet-engine-spark</artifactId><version>${project.version}</version>
      <type>pom</type><scope>test</scope>
    </dependency>
  </dependencies>
</project>
