<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>dev.swiftlet</groupId><artifactId>swiftlet</artifactId><version>0.1.0</version></parent>
  <artifactId>swiftlet-bridge</artifactId>
  <description>HDFS of another major version as a FileSystem: hdfs1://, hdfs2:// and hdfs3://.</description>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
    <asm.version>9.11.1</asm.version>
    <hdfs1.version>1.2.1</hdfs1.version>
    <hdfs2.version>2.10.2</hdfs2.version>
    <!-- The clients lie unpacked below this folder, where only ClientLoader looks for classes. -->
    <clients>${project.build.outputDirectory}/META-INF/swiftlet-bridge</clients>
    <unused>META-INF/versions/**,META-INF/maven/**,META-INF/MANIFEST.MF,**/module-info.class,**/*.proto,webapps/**,log4j.properties</unused>
  </properties>

  <dependencies>
    <!-- One set of classes links against Hadoop 1, 2 and 3; it/bridge runs all nine pairs. -->
    <dependency>
      <groupId>org.apache.hadoop</groupId><artifactId>hadoop-client-api</artifactId><version>${hadoop34.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency><groupId>org.ow2.asm</groupId><artifactId>asm</artifactId><version>${asm.version}</version><scope>provided</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <!-- What more than one client needs. -->
            <id>all</id>
            <goals><goal>unpack</goal></goals>
            <configuration>
              <outputDirectory>${clients}/all</outputDirectory>
              <markersDirectory>${project.build.directory}/unpacked/all</markersDirectory>
              <excludes>${unused}</excludes>
              <artifactItems>
                <artifactItem><groupId>org.ow2.asm</groupId><artifactId>asm</artifactId><version>${asm.version}</version></artifactItem>
                <artifactItem><groupId>org.slf4j</groupId><artifactId>slf4j-api</artifactId><version>${slf4j.version}</version></artifactItem>
                <artifactItem><groupId>org.slf4j</groupId><artifactId>slf4j-reload4j</artifactId><version>${slf4j.version}</version></artifactItem>
                <artifactItem><groupId>ch.qos.reload4j</groupId><artifactId>reload4j</artifactId><version>1.2.27</version></artifactItem>
                <artifactItem><groupId>commons-logging</groupId><artifactId>commons-logging</artifactId><version>1.2</version></artifactItem>
                <artifactItem><groupId>commons-codec</groupId><artifactId>commons-codec</artifactId><version>1.15</version></artifactItem>
                <artifactItem><groupId>commons-io</groupId><artifactId>commons-io</artifactId><version>2.16.1</version></artifactItem>
                <artifactItem><groupId>commons-lang</groupId><artifactId>commons-lang</artifactId><version>2.6</version></artifactItem>
                <artifactItem><groupId>commons-net</groupId><artifactId>commons-net</artifactId><version>3.9.0</version></artifactItem>
                <artifactItem><groupId>commons-collections</groupId><artifactId>commons-collections</artifactId><version>3.2.2</version></artifactItem>
                <artifactItem><groupId>commons-configuration</groupId><artifactId>commons-configuration</artifactId><version>1.6</version></artifactItem>
                <artifactItem><groupId>org.codehaus.jackson</groupId><artifactId>jackson-core-asl</artifactId><version>1.9.13</version></artifactItem>
                <artifactItem><groupId>org.codehaus.jackson</groupId><artifactId>jackson-mapper-asl</artifactId><version>1.9.13</version></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
          <execution>
            <!-- Without MapReduce. -->
            <id>hdfs1</id>
            <goals><goal>unpack</goal></goals>
            <configuration>
              <outputDirectory>${clients}/hdfs1</outputDirectory>
              <markersDirectory>${project.build.directory}/unpacked/hdfs1</markersDirectory>
              <excludes>${unused},**/hadoop/mapred*/**</excludes>
              <artifactItems>
                <artifactItem><groupId>org.apache.hadoop</groupId><artifactId>hadoop-core</artifactId><version>${hdfs1.version}</version></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
          <execution>
            <!-- hadoop-common comes last, so that its META-INF/services win. -->
            <id>hdfs2</id>
            <goals><goal>unpack</goal></goals>
            <configuration>
              <outputDirectory>${clients}/hdfs2</outputDirectory>
              <markersDirectory>${project.build.directory}/unpacked/hdfs2</markersDirectory>
              <excludes>${unused}</excludes>
              <artifactItems>
                <artifactItem><groupId>org.apache.hadoop</groupId><artifactId>hadoop-hdfs-client</artifactId><version>${hdfs2.version}</version></artifactItem>
                <artifactItem><groupId>org.apache.hadoop</groupId><artifactId>hadoop-auth</artifactId><version>${hdfs2.version}</version></artifactItem>
                <artifactItem><groupId>com.google.guava</groupId><artifactId>guava</artifactId><version>11.0.2</version></artifactItem>
                <artifactItem><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId><version>2.9.0</version></artifactItem>
                <artifactItem><groupId>com.google.protobuf</groupId><artifactId>protobuf-java</artifactId><version>2.5.0</version></artifactItem>
                <artifactItem><groupId>com.fasterxml.woodstox</groupId><artifactId>woodstox-core</artifactId><version>5.4.0</version></artifactItem>
                <artifactItem><groupId>org.codehaus.woodstox</groupId><artifactId>stax2-api</artifactId><version>4.2.1</version></artifactItem>
                <artifactItem><groupId>org.apache.htrace</groupId><artifactId>htrace-core4</artifactId><version>4.1.0-incubating</version></artifactItem>
                <artifactItem><groupId>org.apache.commons</groupId><artifactId>commons-lang3</artifactId><version>3.4</version></artifactItem>
                <artifactItem><groupId>org.apache.httpcomponents</groupId><artifactId>httpclient</artifactId><version>4.5.13</version></artifactItem>
                <artifactItem><groupId>org.apache.httpcomponents</groupId><artifactId>httpcore</artifactId><version>4.4.13</version></artifactItem>
                <artifactItem><groupId>org.apache.hadoop</groupId><artifactId>hadoop-common</artifactId><version>${hdfs2.version}</version></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
          <execution>
            <!-- Without YARN, MapReduce and the libraries that only they and the servers use. -->
            <id>hdfs3</id>
            <goals><goal>unpack</goal></goals>
            <configuration>
              <outputDirectory>${clients}/hdfs3</outputDirectory>
              <markersDirectory>${project.build.directory}/unpacked/hdfs3</markersDirectory>
              <excludes>${unused},**/hadoop/yarn/**,**/hadoop/mapred*/**,
                **/shaded/org/eclipse/**,**/shaded/org/jline/**,**/shaded/org/apache/curator/**,**/shaded/org/apache/avro/**,
                **/shaded/org/apache/commons/math3/**,**/shaded/org/apache/commons/compress/**,**/shaded/com/google/common/**,
                **/shaded/com/nimbusds/**,**/shaded/com/sun/jersey/**</excludes>
              <artifactItems>
                <artifactItem><groupId>org.apache.hadoop</groupId><artifactId>hadoop-client-runtime</artifactId><version>${hadoop34.version}</version></artifactItem>
                <artifactItem><groupId>org.apache.hadoop</groupId><artifactId>hadoop-client-api</artifactId><version>${hadoop34.version}</version></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
