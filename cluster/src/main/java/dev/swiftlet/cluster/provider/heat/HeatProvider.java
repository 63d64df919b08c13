package dev.swiftlet.cluster.provider.heat;

import static java.util.Objects.requireNonNull;

import dev.swiftlet.cluster.node.Children;
import dev.swiftlet.cluster.node.Distribution;
import dev.swiftlet.cluster.node.Shell;
import dev.swiftlet.cluster.node.Site;
import dev.swiftlet.cluster.provider.Provider;
import dev.swiftlet.cluster.state.Cluster;
import dev.swiftlet.cluster.state.Node;
import dev.swiftlet.cluster.state.Phase;
import dev.swiftlet.cluster.template.HeatOptions;
import dev.swiftlet.cluster.util.Json;
import dev.swiftlet.cluster.util.Poll;
import dev.swiftlet.cluster.util.Refusal;
import dev.swiftlet.cluster.util.Tokens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Nodes that are servers of one Heat stack, on a network of their own. */
public final class HeatProvider implements Provider {
  private static final String NODE_DIR = "/home/swiftlet/node";
  private static final String ACCOUNT = "account.json";
  private static final String LOGIN = "login.json";

  /** Saved before anything is made in the cloud. */
  record Account(@Nullable String cloud, Cloud.Owner owner) {}

  private final Path dir;
  private final Distribution dist;
  private final Distribution installed;
  private final Ssh ssh;

  public HeatProvider(Path dir, Distribution dist) {
    this.dir = dir;
    this.dist = dist;
    installed = new Distribution(Path.of("/opt/swiftlet-" + dist.version()), dist.version());
    ssh = new Ssh(dir);
  }

  private static HeatOptions options(Cluster cluster) {
    return requireNonNull(cluster.template().heat());
  }

  private static String nameInCloud(Cluster cluster) {
    return "swiftlet-" + cluster.name() + "-" + cluster.id();
  }

  @Override
  public void prepare(Cluster cluster, Consumer<String> progress)
      throws IOException, InterruptedException {
    HeatOptions options = options(cluster);
    ssh.makeKeys();
    Cloud cloud = Cloud.logIn(options.cloud());
    progress.accept("Using Heat at " + cloud.heat() + ".");
    Json.write(dir.resolve(ACCOUNT), new Account(cloud.name().orElse(null), cloud.owner()));
    String secret = Tokens.secret();
    Instant expires = cluster.created().plus(Duration.ofHours(options.credentialHours()));
    String id =
        new Credential(cloud, nameInCloud(cluster)).create(secret, expires, options.roles());
    Json.write(dir.resolve(LOGIN), NodeLogin.of(cloud, id, secret, expires, NODE_DIR));
  }

  private Cloud logInAsOwner(Cluster cluster) throws IOException {
    Account account = Json.read(dir.resolve(ACCOUNT), Account.class).orElseThrow();
    Cloud cloud = Cloud.logIn(account.cloud());
    if (!cloud.owner().equals(account.owner())) {
      throw Refusal.conflict(
          "The cluster '%s' belongs to user %s in project %s. Log in as that user."
              .formatted(cluster, account.owner().user(), account.owner().project()));
    }
    return cloud;
  }

  private static Stack stack(Cloud cloud, Cluster cluster) throws IOException {
    return new Stack(cloud, nameInCloud(cluster), options(cluster).timeoutMinutes());
  }

  @Override
  public void apply(Cluster cluster, Consumer<String> progress)
      throws IOException, InterruptedException {
    NodeLogin login = Json.read(dir.resolve(LOGIN), NodeLogin.class).orElseThrow();
    StackTemplate template =
        new StackTemplate(
            cluster,
            nameInCloud(cluster),
            ssh.publicUserKey(),
            new UserData(cluster, site(cluster, login), ssh));
    ssh.connectThrough(stack(logInAsOwner(cluster), cluster).apply(template, progress));
    if (cluster.phase() == Phase.CREATING) {
      install(cluster, progress);
    }
  }

  private Site site(Cluster cluster, NodeLogin login) {
    return new Site(
        NODE_DIR,
        NODE_DIR,
        installed,
        false,
        login.environment(NODE_DIR),
        // Tables must lie where every node sees them, and outlive the nodes.
        Map.of(Site.WAREHOUSE, "swift://swiftlet-warehouse/" + cluster + "-" + cluster.id()),
        login.files());
  }

  /** Sends the distribution to the master, which hands it on to the workers. */
  private void install(Cluster cluster, Consumer<String> progress)
      throws IOException, InterruptedException {
    progress.accept("Waiting for the master to boot.");
    Shell master = shell(cluster, Node.MASTER);
    if (!Poll.until(joinLimit(cluster), () -> answers(master))) {
      master.run(": once more, so that the error says why");
    }
    if (master.run("ls -d " + Shell.quote(installed.dir().toString()) + " || true").isEmpty()) {
      progress.accept("Copying Swiftlet to the master.");
      Children.pipe(
          "Copying Swiftlet to the master",
          Duration.ofHours(4),
          new ProcessBuilder("tar", "-chf", "-", "-C", dist.dir().toString(), "bin", "etc", "lib"),
          master.command("cat >" + UserData.ARCHIVE + ".part"));
      master.run("mv " + UserData.ARCHIVE + ".part " + UserData.ARCHIVE);
    }
  }

  private static boolean answers(Shell shell) throws InterruptedException {
    try {
      shell.run("true");
      return true;
    } catch (IOException stillBooting) {
      return false;
    }
  }

  @Override
  public void delete(Cluster cluster, Consumer<String> progress)
      throws IOException, InterruptedException {
    if (Files.exists(dir.resolve(ACCOUNT))) {
      Cloud cloud = logInAsOwner(cluster);
      try {
        new Credential(cloud, nameInCloud(cluster)).revoke();
      } finally {
        stack(cloud, cluster).delete(progress);
      }
    }
  }

  @Override
  public Shell shell(Cluster cluster, Node node) throws IOException {
    if (!ssh.knowsAddress()) {
      throw new IOException("The master has no address yet.");
    }
    return new Shell(node, NODE_DIR, ssh.to(cluster, node));
  }

  @Override
  public Duration joinLimit(Cluster cluster) {
    return Duration.ofMinutes(options(cluster).timeoutMinutes());
  }

  @Override
  public boolean isLocal() {
    return false;
  }

  @Override
  public Map<String, String> details(Cluster cluster) throws IOException {
    Map<String, String> details = new TreeMap<>();
    details.put("stack", nameInCloud(cluster));
    details.put("ssh", String.join(" ", ssh.to(cluster, Node.MASTER)));
    Json.read(dir.resolve(LOGIN), NodeLogin.class)
        .ifPresent(login -> details.put("credential expires", login.expires().toString()));
    return details;
  }

  @Override
  public List<String> warnings(Cluster cluster) throws IOException {
    Instant expires = Json.read(dir.resolve(LOGIN), NodeLogin.class).orElseThrow().expires();
    return expires.isAfter(Instant.now())
        ? List.of()
        : List.of(
            "The cluster's credential expired at %s, so Swift will refuse it. Create a new cluster; credential-hours sets how long that lasts."
                .formatted(expires));
  }
}
