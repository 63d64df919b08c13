package dev.swiftlet.it.engines.lab;

import dev.swiftlet.it.engines.child.HiveJobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Hive 4 on Tez in one JVM, installed as its page says, with a sales.csv of 400,000 rows. */
public final class Hive {
  private static final List<String> COUNTRIES = List.of("de", "côte d'ivoire", "a/b=%", "\\N");

  private Hive() {}

  /** The JVM that runs the comparison's scripts. */
  public static ProcessBuilder of(Comparison both, Map<String, String> settings)
      throws IOException {
    Path home = both.home;
    Files.write(
        home.resolve("sales.csv"),
        IntStream.range(0, 400_000)
            .mapToObj(id -> id + "," + id % 97 + "," + COUNTRIES.get(id % COUNTRIES.size()))
            .toList());
    Site.write(home.resolve("conf/core-site.xml"), new Page("hive").xml("Install"));
    Map<String, String> hiveSite = inOneProcess(home);
    hiveSite.putAll(settings);
    Site.write(home.resolve("conf/hive-site.xml"), hiveSite);
    List<Path> classPath =
        new ArrayList<>(List.of(home.resolve("conf"), Jars.application(home), Jars.bundle()));
    classPath.addAll(Jars.of("it/engines/jars/hive"));
    List<String> words =
        new ArrayList<>(
            List.of("--add-opens=java.base/java.util.regex=ALL-UNNAMED", HiveJobs.class.getName()));
    words.addAll(both.arguments());
    return Jvm.of(home, classPath, words);
  }

  private static Map<String, String> inOneProcess(Path home) {
    return Site.parse(
        """
        datanucleus.schema.autoCreateAll=true
        hive.metastore.schema.verification=false
        hive.metastore.try.direct.sql=false
        hive.metastore.client.capabilities=EXTREAD,EXTWRITE,HIVEBUCKET2,HIVEMANAGESTATS,HIVECACHEINVALIDATE,\
        HIVEFULLACIDREAD,HIVEFULLACIDWRITE,HIVEMANAGEDINSERTREAD,HIVEMANAGEDINSERTWRITE
        hive.metastore.warehouse.dir=%1$s/warehouse
        hive.exec.scratchdir=%1$s/scratch
        hive.exec.local.scratchdir=%1$s/local-scratch
        hive.user.install.directory=%1$s/jars
        hive.stats.column.autogather=false
        hive.query.results.cache.enabled=false
        hive.execution.engine=tez
        hive.tez.container.size=256
        tez.local.mode=true
        tez.local.mode.without.network=true
        tez.ignore.lib.uris=true
        tez.runtime.optimize.local.fetch=true
        tez.runtime.io.sort.mb=16
        tez.staging-dir=%1$s/tez
        hadoop.tmp.dir=%1$s/tmp
        """
            .formatted(home));
  }
}
