<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>dev.swiftlet</groupId><artifactId>swiftlet-it</artifactId><version>0.1.0</version></parent>
  <artifactId>swiftlet-it-etl</artifactId>
  <description>ETL against MariaDB, PostgreSQL, Swift, Spark and the real Sqoop.</description>

  <properties>
    <!-- A zone with daylight saving, in which some wall-clock times do not exist. -->
    <tests.jvm>-Xmx2g -Duser.timezone=America/New_York -XX:TieredStopAtLevel=1 @${maven.multiModuleProjectDirectory}/cli/src/dist/etc/jvm.options</tests.jvm>
  </properties>

  <dependencies>
    <dependency><groupId>dev.swiftlet</groupId><artifactId>swiftlet-engine-spark</artifactId><version>${project.version}</version><type>pom</type><scope>test</scope></dependency>
    <dependency><groupId>dev.swiftlet</groupId><artifactId>swiftlet-etl</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>dev.swiftlet</groupId><artifactId>swiftlet-hadoop</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>dev.swiftlet</groupId><artifactId>swiftlet-it-support</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <!-- For the distribution that the tests start. -->
    <dependency>
      <groupId>dev.swiftlet</groupId><artifactId>swiftlet-cli</artifactId><version>${project.version}</version><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <!-- Hive's own JDBC driver. Spark brings the rest of what it needs. -->
    <dependency>
      <groupId>org.apache.hive</groupId><artifactId>hive-jdbc</artifactId><version>2.3.10</version><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.hive</groupId><artifactId>hive-service</artifactId><version>2.3.10</version><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>com.icegreen</groupId><artifactId>greenmail</artifactId><version>2.1.19</version><scope>test</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- What ./sqoop-1.4.7 runs. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>process-test-resources</phase>
            <goals><goal>copy</goal></goals>
            <configuration>
              <outputDirectory>${project.build.directory}/sqoop</outputDirectory>
              <artifactItems>
                <artifactItem><groupId>org.apache.sqoop</groupId><artifactId>sqoop</artifactId><version>1.4.7</version><classifier>hadoop260</classifier></artifactItem>
                <artifactItem><groupId>mysql</groupId><artifactId>mysql-connector-java</artifactId><version>5.1.49</version></artifactItem>
                <artifactItem><groupId>commons-lang</groupId><artifactId>commons-lang</artifactId><version>2.6</version></artifactItem>
                <artifactItem><groupId>commons-cli</groupId><artifactId>commons-cli</artifactId><version>1.5.0</version></artifactItem>
                <artifactItem><groupId>commons-logging</groupId><artifactId>commons-logging</artifactId><version>1.2</version></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
