<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>dev.swiftlet</groupId><artifactId>swiftlet-it</artifactId><version>0.1.0</version></parent>
  <artifactId>swiftlet-it-connector</artifactId>
  <description>The bundle jar against real Swift and Keystone, and with the same code against RGW.</description>

  <dependencies>
    <dependency><groupId>dev.swiftlet</groupId><artifactId>swiftlet-hadoop</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>dev.swiftlet</groupId><artifactId>swiftlet-inverted-index</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency>
      <groupId>dev.swiftlet</groupId><artifactId>swiftlet-tools</artifactId><version>${project.version}</version><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>dev.swiftlet</groupId><artifactId>swiftlet-it-support</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-common</artifactId><version>${hadoop.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-common</artifactId><version>${hadoop.version}</version><type>test-jar</type><scope>test</scope></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-hdfs</artifactId><version>${hadoop.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-hdfs</artifactId><version>${hadoop.version}</version><type>test-jar</type><scope>test</scope></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-hdfs-client</artifactId><version>${hadoop.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-distcp</artifactId><version>${hadoop.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-distcp</artifactId><version>${hadoop.version}</version><type>test-jar</type><scope>test</scope></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-mapreduce-client-common</artifactId><version>${hadoop.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.mockito</groupId><artifactId>mockito-core</artifactId><version>5.25.0</version><scope>test</scope></dependency>
    <!-- The contract suites are compiled against this version, and fail to link with later ones. -->
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.12.2</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The servers spend much of each test waiting for their disks. -->
          <forkCount>2</forkCount>
          <argLine>${tests.jvm} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dtest.build.data=${project.build.directory}/data/${surefire.forkNumber}</argLine>
        </configuration>
        <executions>
          <execution>
            <id>rgw</id>
            <goals><goal>test</goal></goals>
            <configuration>
              <systemPropertyVariables><lab>rgw</lab></systemPropertyVariables>
              <reportNameSuffix>rgw</reportNameSuffix>
              <excludes>
                <exclude>**/*$*</exclude>
                <!-- These start servers of their own, or need Keystone. -->
                <exclude>**/Keystone*</exclude>
                <exclude>**/Replica*</exclude>
                <!-- These are about Hadoop's side, or about no server. -->
                <exclude>**/user/*</exclude>
                <exclude>**/project/*</exclude>
              </excludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
