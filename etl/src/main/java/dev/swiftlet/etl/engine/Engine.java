package dev.swiftlet.etl.engine;

import static java.util.Objects.requireNonNullElse;

import dev.swiftlet.etl.durable.Threads;
import dev.swiftlet.etl.input.BadInput;
import dev.swiftlet.etl.log.Log;
import dev.swiftlet.etl.log.Secrets;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** The one Spark of a command, and the settings that all its work shares. */
public final class Engine implements Closeable {
  private static final Pattern SHARED =
      Pattern.compile("(fs|dfs|spark|yarn|hadoop|datanucleus|javax\\.jdo|hive\\.metastore)\\..*");
  private static final Pattern WAREHOUSE =
      Pattern.compile("(fs|datanucleus|javax\\.jdo|hive\\.metastore)\\..*");
  private static final String HADOOP_PREFIX = "spark.hadoop.";

  private final @Nullable String master;
  private final Path home;
  private final Log log;
  private final Map<String, String> shared = new ConcurrentHashMap<>();
  private @Nullable EmbeddedMetastore metastore;
  private @Nullable JavaSparkContext context;
  private @Nullable SparkSession root;

  public Engine(@Nullable String master, Path home, Log log) throws IOException {
    if (master != null && !master.matches("yarn|spark://.+|local(-cluster)?(\\[.+])?")) {
      throw new BadInput("--master takes spark://HOST:PORT, yarn or local[N], not " + master + ".");
    }
    this.master = master;
    this.home = home;
    this.log = log;
    Files.createDirectories(
        home, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    shared.putAll(HiveSite.settings());
    Configuration site = new Configuration();
    log.secrets().learn(shared);
    log.secrets().learn(site.getValByRegex("(?i)pass|secret|token$|key$"));
  }

  /** Takes those of the settings that concern file systems, Spark or the metastore. */
  public void adopt(Map<String, String> settings) {
    log.secrets().learn(settings);
    settings.forEach((key, value) -> {
      if (SHARED.matcher(key).matches()) {
        shared.put(key, value);
      }
    });
  }

  /** Takes from one action's settings what says where the warehouse is, unless the job did. */
  public void adoptWarehouse(Map<String, String> settings) {
    settings.forEach((key, value) -> {
      if (WAREHOUSE.matcher(key).matches()) {
        shared.putIfAbsent(key, value);
      }
    });
  }

  public Secrets secrets() {
    return log.secrets();
  }

  /** The site's Hadoop settings, then the shared ones, then these. */
  public Configuration conf(Map<String, String> settings) {
    Configuration conf = new Configuration();
    withShared(settings).forEach(conf::set);
    return conf;
  }

  Map<String, String> withShared(Map<String, String> settings) {
    Map<String, String> all = new LinkedHashMap<>();
    for (Map<String, String> layer : List.of(shared, settings)) {
      layer.forEach((key, value) ->
          all.put(
              key.startsWith(HADOOP_PREFIX) ? key.substring(HADOOP_PREFIX.length()) : key, value));
    }
    return all;
  }

  public String master() {
    return requireNonNullElse(master, "local[*]");
  }

  /**
   * Runs a task for each item. On a cluster they are Spark tasks. Here they are threads, which
   * spares a plain import the start of Spark.
   */
  public <T, R> List<R> map(List<T> items, int most, Work work, Task<T, R> task)
      throws IOException {
    AtomicLong rows = new AtomicLong();
    if (master().matches("local(\\[.*)?") || items.isEmpty()) {
      LongConsumer counter = more -> work.log().progress(Log.count(rows.addAndGet(more), "row"));
      return Threads.map(items, most, item -> task.run(item, work.conf(), counter));
    }
    SerializableConfiguration conf = new SerializableConfiguration(work.conf());
    JavaSparkContext spark = context();
    try (JobWatch watch = new JobWatch(spark.sc(), work.log())) {
      return watch.during(() ->
          spark
              .parallelize(items, Math.min(most, items.size()))
              .map(item -> task.run(item, conf.value(), more -> {}))
              .collect());
    }
  }

  public synchronized JavaSparkContext context() throws IOException {
    if (context == null) {
      log.say("Starting Spark (" + master() + ")");
      SparkConf conf = new SparkConf().setAppName("swiftlet").setMaster(master());
      sparkSettings().forEach(conf::set);
      context = new JavaSparkContext(new SparkContext(conf));
    }
    return context;
  }

  /** A session with its own settings, current database and temporary views. */
  public synchronized SparkSession newSession(Map<String, String> settings) throws IOException {
    if (root == null) {
      SparkContext spark = context().sc();
      if (hasEmbeddedMetastore()) {
        metastore().settings().forEach(spark.hadoopConfiguration()::set);
        metastore()
            .keepDefaultDatabaseIn(
                new org.apache.hadoop.fs.Path(spark.conf().get("spark.sql.warehouse.dir"))
                    .toString());
      }
      root = SparkSession.builder().sparkContext(spark).enableHiveSupport().getOrCreate();
    }
    SparkSession session = root.newSession();
    settings.forEach((key, value) -> {
      if (!key.startsWith("spark.") || session.conf().isModifiable(key)) {
        session.sessionState().conf().setConfString(key, value);
      }
    });
    return session;
  }

  /** What a Spark application needs to see our file systems and warehouse. */
  public Map<String, String> sparkSettings() throws IOException {
    Map<String, String> settings = SparkDefaults.of(master(), conf(Map.of()), home);
    shared.forEach(
        (key, value) -> settings.put(key.startsWith("spark.") ? key : HADOOP_PREFIX + key, value));
    settings.remove("spark.master");
    return settings;
  }

  /** Opens the embedded metastore to other processes, and returns their Hadoop settings for it. */
  public synchronized Map<String, String> shareMetastore(boolean withOtherCommands)
      throws IOException {
    return hasEmbeddedMetastore() ? metastore().share(withOtherCommands) : Map.of();
  }

  private boolean hasEmbeddedMetastore() {
    Configuration conf = conf(Map.of());
    return conf.getTrimmed("hive.metastore.uris", "").isEmpty()
        && conf.get(EmbeddedMetastore.URL) == null;
  }

  private synchronized EmbeddedMetastore metastore() throws IOException {
    if (metastore == null) {
      metastore = EmbeddedMetastore.open(home.resolve("metastore"), log);
    }
    return metastore;
  }

  @Override
  public synchronized void close() throws IOException {
    if (context != null) {
      context.close();
    }
    if (metastore != null) {
      metastore.close();
    }
  }
}
