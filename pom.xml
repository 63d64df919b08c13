<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.swiftlet</groupId>
  <artifactId>swiftlet</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <name>Swiftlet</name>
  <description>Hadoop, Spark and Hive on OpenStack Swift and Ceph RGW</description>
  <licenses>
    <license><name>Apache-2.0</name></license>
  </licenses>

  <modules>
    <module>client</module>
    <module>hadoop</module>
    <module>bundle</module>
    <module>tools</module>
    <module>bridge</module>
    <module>locator</module>

    <module>cluster</module>
    <module>examples/inverted-index</module>
    <module>engines</module>
    <module>etl</module>
    <module>cli</module>
    <module>it</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>25</maven.compiler.release>
    <hadoop.version>3.5.0</hadoop.version>
    <!-- For what users put on their own clusters: 3.4 is the last line that runs on Java 8 and 11. -->
    <hadoop34.version>3.4.3</hadoop34.version>
    <spark.version>4.3.0</spark.version>
    <jackson.version>2.23.1</jackson.version>
    <!-- The version that Hadoop brings. -->
    <slf4j.version>1.7.36</slf4j.version>
    <!-- JUnit tags: bin/test leaves out "slow", and bin/test-slow runs only those. -->
    <tests.included/>
    <tests.excluded>slow</tests.excluded>
    <tests.jvm>-Xmx1g --enable-native-access=ALL-UNNAMED</tests.jvm>
    <!-- The linter stops at the first class with an error. -Dwarnings=-g shows all its findings. -->
    <warnings>-Werror</warnings>
    <errorprone>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode</errorprone>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId><artifactId>junit-bom</artifactId><version>6.1.3</version>
        <type>pom</type><scope>import</scope>
      </dependency>
      <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><version>1.10.1</version></dependency>
      <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version></dependency>
      <dependency><groupId>org.snakeyaml</groupId><artifactId>snakeyaml-engine</artifactId><version>3.2</version></dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.1</version><scope>provided</scope></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin><artifactId>maven-assembly-plugin</artifactId><version>3.8.0</version></plugin>
        <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
        <plugin><artifactId>maven-dependency-plugin</artifactId><version>3.11.0</version></plugin>
        <plugin><artifactId>maven-jar-plugin</artifactId><version>3.5.1</version></plugin>
        <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
        <plugin><artifactId>maven-shade-plugin</artifactId><version>3.6.2</version></plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.7.0</version>
          <configuration>
            <argLine>${tests.jvm}</argLine>
            <groups>${tests.included}</groups>
            <excludedGroups>${tests.excluded}</excludedGroups>
            <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
            <redirectTestOutputToFile>true</redirectTestOutputToFile>
            <systemPropertyVariables>
              <swiftlet.root>${maven.multiModuleProjectDirectory}</swiftlet.root>
              <swiftlet.version>${project.version}</swiftlet.version>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.12.0</version>
          <configuration>
            <java><googleJavaFormat><version>2.0.0</version></googleJavaFormat></java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <version>3.8.0</version>
        <executions>
          <execution>
            <goals><goal>enforce</goal></goals>
            <configuration>
              <rules>
                <requireJavaVersion>
                  <version>25</version>
                  <message>Building Swiftlet needs JDK 25 or later. Install it, and point JAVA_HOME at it.</message>
                </requireJavaVersion>
                <requireMavenVersion>
                  <version>3.10</version>
                  <message>Building Swiftlet needs Maven 3.10 or later, from https://maven.apache.org.</message>
                </requireMavenVersion>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- The formatter, the linter and the type checks. -Dquick builds without them. -->
      <id>checks</id>
      <activation><property><name>!quick</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution><phase>validate</phase><goals><goal>check</goal></goals></execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths>
                <path><groupId>com.google.errorprone</groupId><artifactId>error_prone_core</artifactId><version>2.54.0</version></path>
                <path><groupId>com.uber.nullaway</groupId><artifactId>nullaway</artifactId><version>0.14.4</version></path>
              </annotationProcessorPaths>
              <compilerArgs>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>${warnings}</arg>
              </compilerArgs>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <!-- "path" and "classfile" report faults in other projects' jars, and "options" the bridge's Java 8. -->
                    <arg>-Xlint:all,-path,-classfile,-options</arg>
                    <arg>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.swiftlet</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>slow</id>
      <properties>
        <tests.included>slow</tests.included>
        <tests.excluded/>
      </properties>
    </profile>
  </profiles>
</project>
