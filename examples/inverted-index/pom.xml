<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>dev.swiftlet</groupId><artifactId>swiftlet</artifactId><version>0.1.0</version><relativePath>../..</relativePath></parent>
  <artifactId>swiftlet-inverted-index</artifactId>
  <description>An ordinary MapReduce job. It knows nothing of Swift.</description>

  <properties>
    <maven.compiler.release>11</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-client-api</artifactId><version>${hadoop34.version}</version><scope>provided</scope></dependency>
  </dependencies>
</project>
