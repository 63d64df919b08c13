package dev.swiftlet.it.locality.lab;

import dev.swiftlet.it.Command;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.yarn.client.api.YarnClient;

/** HDFS and YARN on the {@link Hosts}, with one replica and the default scheduler. */
public final class Daemons {
  private static final String HDFS = "org.apache.hadoop.hdfs.server.";
  private static final String YARN = "org.apache.hadoop.yarn.server.";
  private static final List<String> QUICK_START =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  private static final String SETTINGS =
      """
      fs.defaultFS=hdfs://master:8020
      hadoop.tmp.dir=HOME/${node}
      dfs.replication=1
      yarn.resourcemanager.hostname=master
      yarn.resourcemanager.connect.retry-interval.ms=500
      yarn.scheduler.capacity.root.queues=default
      yarn.scheduler.capacity.root.default.capacity=100
      yarn.nodemanager.resource.memory-mb=24576
      yarn.nodemanager.log-dirs=HOME/${node}/logs
      yarn.nodemanager.aux-services=mapreduce_shuffle
      yarn.nodemanager.vmem-check-enabled=false
      yarn.nodemanager.pmem-check-enabled=false
      yarn.nodemanager.disk-health-checker.enable=false
      yarn.app.mapreduce.am.admin-command-opts=OPTIONS
      mapreduce.admin.map.child.java.opts=OPTIONS
      mapreduce.framework.name=yarn
      mapreduce.map.speculative=false
      mapreduce.jobhistory.address=
      mapreduce.client.completion.pollinterval=200
      """;

  private final Path home;
  private final Configuration site = new Configuration(false);
  private final String classPath;
  private final Map<Process, File> logs = new HashMap<>();

  public Daemons(Path home) throws IOException {
    this.home = home;
    Path conf = Files.createDirectories(home.resolve("conf"));
    // HDFS insists on its web pages, which its jar leaves out.
    Files.createDirectories(conf.resolve("webapps/hdfs"));
    Files.createDirectories(conf.resolve("webapps/datanode"));
    classPath = conf + File.pathSeparator + System.getProperty("java.class.path");
    SETTINGS
        .replace("HOME", home.toString())
        .replace("OPTIONS", String.join(" ", QUICK_START) + " " + opens())
        .lines()
        .map(line -> line.split("=", 2))
        .forEach(setting -> site.set(setting[0], setting[1]));
    site.set("mapreduce.application.classpath", classPath);
    for (String part : List.of("core", "hdfs", "yarn", "mapred")) {
      try (OutputStream out = Files.newOutputStream(conf.resolve(part + "-site.xml"))) {
        site.writeXml(out);
      }
    }
  }

  /** The settings of a client. */
  public Configuration conf() {
    Configuration conf = new Configuration();
    site.forEach(setting -> conf.set(setting.getKey(), setting.getValue()));
    conf.set("node", "client");
    return conf;
  }

  /** Its DataNodes run at full speed, since they are timed. */
  public FileSystem startHdfs(List<String> dataHosts) throws Exception {
    String nameNode = HDFS + "namenode.NameNode";
    Command.run(jvm("master", QUICK_START, nameNode, "-format"), Ceph.LIMIT).succeeded();
    start("master", QUICK_START, nameNode);
    for (String host : dataHosts) {
      start(host, List.of(), HDFS + "datanode.DataNode");
    }
    DistributedFileSystem hdfs = (DistributedFileSystem) FileSystem.get(conf());
    await(() -> {
      try {
        return hdfs.getDataNodeStats().length == dataHosts.size();
      } catch (IOException notUpYet) {
        return false;
      }
    });
    return hdfs;
  }

  public void startYarn() throws Exception {
    start("master", QUICK_START, YARN + "resourcemanager.ResourceManager");
    for (String node : Hosts.NODES) {
      start(node, QUICK_START, YARN + "nodemanager.NodeManager");
    }
    try (YarnClient yarn = YarnClient.createYarnClient()) {
      yarn.init(conf());
      yarn.start();
      await(() -> yarn.getNodeReports().size() == Hosts.NODES.size());
    }
  }

  private void start(String host, List<String> options, String main) throws IOException {
    File log = home.resolve(host + main.replaceAll(".*\\.", "-") + ".log").toFile();
    logs.put(jvm(host, options, main).redirectErrorStream(true).redirectOutput(log).start(), log);
  }

  private void await(Callable<Boolean> ready) throws Exception {
    Patience.until(() -> {
      for (Map.Entry<Process, File> daemon : logs.entrySet()) {
        if (!daemon.getKey().isAlive()) {
          throw new AssertionError(
              "A daemon ended:\n" + Files.readString(daemon.getValue().toPath()));
        }
      }
      return ready.call();
    });
  }

  private ProcessBuilder jvm(String host, List<String> options, String main, String... arguments) {
    ProcessBuilder jvm = Jvm.of(Hosts.on(host), options, main, arguments);
    jvm.command().addAll(jvm.command().indexOf(main), List.of(opens(), "-Dnode=" + host));
    jvm.environment()
        .putAll(Map.of("CLASSPATH", classPath, "JAVA_HOME", System.getProperty("java.home")));
    return jvm;
  }

  private static String opens() {
    return "@" + Command.root().resolve("cli/src/dist/etc/jvm.options");
  }
}
