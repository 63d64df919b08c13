package dev.swiftlet.cluster.engine;

import com.fasterxml.jackson.databind.JsonNode;
import dev.swiftlet.cluster.node.NodeSetup;
import dev.swiftlet.cluster.node.Shell;
import dev.swiftlet.cluster.node.Site;
import dev.swiftlet.cluster.state.Cluster;
import dev.swiftlet.cluster.state.Node;
import dev.swiftlet.cluster.util.Json;
import dev.swiftlet.cluster.util.Poll;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** HDFS, YARN and MapReduce's history server. */
final class HadoopEngine implements Engine {
  private static final String MASTER_DAEMONS =
      """
      namenode=org.apache.hadoop.hdfs.server.namenode.NameNode
      daemon resourcemanager hadoop org.apache.hadoop.yarn.server.resourcemanager.ResourceManager
      [[ -d data/dfs/name/current ]] || once format hadoop $namenode -format -nonInteractive
      daemon namenode hadoop $namenode
      await $SWIFTLET_ADDRESS %d
      daemon historyserver hadoop org.apache.hadoop.mapreduce.v2.hs.JobHistoryServer
      """
          .formatted(HadoopSettings.HDFS);
  private static final String NODE_MANAGER =
      "daemon nodemanager hadoop org.apache.hadoop.yarn.server.nodemanager.NodeManager\n";
  private static final String DATA_NODE =
      "daemon datanode hadoop org.apache.hadoop.hdfs.server.datanode.DataNode\n";

  private final Cluster cluster;

  HadoopEngine(Cluster cluster) {
    this.cluster = cluster;
  }

  @Override
  public String setupScript(Node node, Site site) throws IOException {
    Map<String, String> files = HadoopSettings.of(cluster, node, site).files();
    files.put(
        "daemons",
        node.equals(Node.MASTER) ? MASTER_DAEMONS : NODE_MANAGER + (stores(node) ? DATA_NODE : ""));
    files.put(HadoopSettings.HDFS_EXCLUDES, "");
    files.put(HadoopSettings.YARN_EXCLUDES, "");
    // HDFS's jar on Maven Central has no web pages, and its daemons insist on their directories.
    for (String app : List.of("hdfs", "datanode", "static")) {
      files.put("conf/webapps/" + app + "/index.html", "<a href=\"/jmx\">Metrics</a>\n");
    }
    return NodeSetup.script(cluster, node, site, files);
  }

  private boolean stores(Node node) {
    return cluster.groupOf(node).storage();
  }

  @Override
  public Map<String, String> endpoints() {
    return new TreeMap<>(
        Map.of(
            "hdfs", "hdfs://" + cluster.masterAddress() + ":" + HadoopSettings.HDFS,
            "yarn", web(HadoopSettings.YARN_WEB),
            "history", web(HadoopSettings.HISTORY_WEB)));
  }

  private String web(int port) {
    return "http://" + cluster.masterAddress() + ":" + port;
  }

  @Override
  public String sparkMaster() {
    return "yarn";
  }

  @Override
  public Map<Node, Health> health(Shell master) throws IOException, InterruptedException {
    Optional<Hdfs> hdfs = hdfs(master);
    Optional<Map<String, DaemonState>> yarn = nodeManagers(master);
    boolean history =
        master.getJson(web(HadoopSettings.HISTORY_WEB) + "/ws/v1/history/info").isPresent();
    Map<Node, Health> health = new LinkedHashMap<>();
    health.put(
        Node.MASTER,
        new Health(
            new TreeMap<>(
                Map.of(
                    "namenode", DaemonState.upIf(hdfs.filter(Hdfs::isWritable).isPresent()),
                    "resourcemanager", DaemonState.upIf(yarn.isPresent()),
                    "historyserver", DaemonState.upIf(history)))));
    for (Node node : cluster.workers()) {
      String host = cluster.address(node);
      Map<String, DaemonState> daemons = new TreeMap<>();
      daemons.put("nodemanager", yarn.map(all -> all.get(host)).orElse(DaemonState.DOWN));
      if (stores(node)) {
        daemons.put("datanode", hdfs.map(all -> all.state(host)).orElse(DaemonState.DOWN));
      }
      health.put(node, new Health(daemons));
    }
    return health;
  }

  private Optional<Hdfs> hdfs(Shell master) throws IOException, InterruptedException {
    return Hdfs.ask(master, web(HadoopSettings.NAMENODE_WEB));
  }

  private Optional<Map<String, DaemonState>> nodeManagers(Shell master)
      throws IOException, InterruptedException {
    return master
        .getJson(
            web(HadoopSettings.YARN_WEB) + "/ws/v1/cluster/nodes?states=RUNNING,DECOMMISSIONING")
        .map(answer -> {
          Map<String, DaemonState> states = new HashMap<>();
          for (JsonNode node : answer.at("/nodes/node")) {
            boolean running = node.path("state").asText().equals("RUNNING");
            states.put(
                node.path("nodeHostName").asText(), running ? DaemonState.UP : DaemonState.LEAVING);
          }
          return states;
        });
  }

  @Override
  public void drain(Shell master, List<Node> leaving, Consumer<String> progress)
      throws IOException, InterruptedException {
    List<String> hosts = leaving.stream().map(cluster::address).toList();
    Hdfs before = hdfs(master).orElseThrow(() -> silent("NameNode"));
    excludeFromYarn(master, hosts);
    master.run(
        Shell.writing(
                master.path(HadoopSettings.HDFS_EXCLUDES),
                String.join("\n", before.excluding(hosts)))
            + master.control("hadoop", "org.apache.hadoop.hdfs.tools.DFSAdmin", "-refreshNodes"));

    progress.accept("Waiting for the jobs that use them.");
    Poll.until(() -> {
      Set<String> active =
          nodeManagers(master).orElseThrow(() -> silent("ResourceManager")).keySet();
      return hosts.stream().noneMatch(active::contains);
    });

    progress.accept("Waiting for HDFS to copy their blocks.");
    String configured = cluster.template().settings().get("dfs.replication");
    int replication =
        configured == null ? HadoopSettings.REPLICATION : Integer.parseInt(configured.strip());
    Poll.until(() -> {
      Hdfs now = hdfs(master).orElseThrow(() -> silent("NameNode"));
      boolean someAreDown =
          leaving.stream()
              .anyMatch(
                  node -> stores(node) && now.state(cluster.address(node)) == DaemonState.DOWN);
      if (someAreDown && now.missingBlocks() > 0) {
        throw new IOException(
            "HDFS misses %d blocks, which may lie on a worker that is down, so no worker was removed. Restart that worker, or delete the damaged files."
                .formatted(now.missingBlocks()));
      }
      return hosts.stream().allMatch(host -> now.isDrained(host, replication));
    });
  }

  private static IOException silent(String daemon) {
    return new IOException("The " + daemon + " does not answer, so no worker was removed.");
  }

  @Override
  public void forgetDrained(Shell master) throws IOException, InterruptedException {
    // HDFS excludes by port too, and a new DataNode picks a new one.
    excludeFromYarn(master, List.of());
  }

  private static void excludeFromYarn(Shell master, List<String> hosts)
      throws IOException, InterruptedException {
    master.run(
        Shell.writing(master.path(HadoopSettings.YARN_EXCLUDES), String.join("\n", hosts))
            + master.control(
                "hadoop",
                "org.apache.hadoop.yarn.client.cli.RMAdminCLI",
                "-refreshNodes",
                "-g",
                "-server"));
  }

  @Override
  public boolean isRunning(Shell master, String jobId) throws IOException, InterruptedException {
    return !applications(master, jobId).isEmpty();
  }

  @Override
  public void cancel(Shell master, String jobId) throws IOException, InterruptedException {
    for (JsonNode application : applications(master, jobId)) {
      String id = application.path("id").asText();
      // Asked through MapReduce, a job aborts its output before it ends.
      master.run(
          application.path("applicationType").asText().equals("MAPREDUCE")
              ? master.control(
                  "hadoop",
                  "org.apache.hadoop.mapred.JobClient",
                  "-kill",
                  id.replace("application", "job"))
              : master.control(
                  "hadoop",
                  "org.apache.hadoop.yarn.client.cli.ApplicationCLI",
                  "application",
                  "-kill",
                  id));
    }
  }

  private JsonNode applications(Shell master, String jobId)
      throws IOException, InterruptedException {
    String query = "states=NEW,NEW_SAVING,SUBMITTED,ACCEPTED,RUNNING&applicationTags=" + jobId;
    return master
        .getJson(web(HadoopSettings.YARN_WEB) + "/ws/v1/cluster/apps?" + query)
        .orElseGet(Json.MAPPER::createObjectNode)
        .at("/apps/app");
  }
}
