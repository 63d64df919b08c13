package dev.swiftlet.etl.action;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.swiftlet.etl.durable.Threads;
import dev.swiftlet.etl.engine.Work;
import dev.swiftlet.etl.input.BadInput;
import dev.swiftlet.etl.input.Source;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;

/** A program that an action runs, in a fresh directory that holds its files and archives. */
final class ChildProcess implements Closeable {
  private static final String KEY = "process";
  private static final int MOST_CAPTURED = 1 << 20;

  private final Work work;
  private final Path directory;
  private final ProcessBuilder builder = new ProcessBuilder();
  private final Deque<String> lastLines = new java.util.concurrent.ConcurrentLinkedDeque<>();

  /** A process of ours. The start time tells it from a later one with the same pid. */
  record Identity(long pid, Instant started) {}

  ChildProcess(Definition definition, Work work) throws IOException {
    this.work = work;
    directory = work.journal().directory().resolve("work");
    FileUtils.deleteDirectory(directory.toFile());
    builder.directory(Files.createDirectories(directory).toFile());
    for (Map.Entry<String, org.apache.hadoop.fs.Path> file : definition.links("file").entrySet()) {
      fetch(file.getValue(), file.getKey());
    }
    for (Map.Entry<String, org.apache.hadoop.fs.Path> archive :
        definition.links("archive").entrySet()) {
      File packed = fetch(archive.getValue(), ".archives/" + archive.getValue().getName()).toFile();
      File unpacked = directory.resolve(archive.getKey()).toFile();
      if (packed.getName().matches(".*\\.(zip|jar)")) {
        FileUtil.unZip(packed, unpacked);
      } else {
        FileUtil.unTar(packed, unpacked);
      }
    }
  }

  /** Ends the program of an attempt that was killed, so that it does not run beside the next. */
  static void endOrphan(Work work) throws IOException {
    Optional<Identity> orphan = work.journal().find(KEY, Identity.class);
    if (orphan.isPresent()) {
      ProcessHandle.of(orphan.get().pid())
          .filter(process ->
              process
                  .info()
                  .startInstant()
                  .filter(start ->
                      Duration.between(start, orphan.get().started()).abs().toSeconds() < 2)
                  .isPresent())
          .ifPresent(ChildProcess::end);
      work.journal().remove(KEY);
    }
  }

  private static void end(ProcessHandle process) {
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  Path directory() {
    return directory;
  }

  Map<String, String> environment() {
    return builder.environment();
  }

  /** Makes a file of any file system appear in the directory. */
  Path fetch(org.apache.hadoop.fs.Path file, String name) throws IOException {
    Path local = directory.resolve(name);
    FileSystem fs = file.getFileSystem(work.conf());
    if (!fs.exists(file)) {
      throw new BadInput("There is no file " + Source.name(file) + ".");
    }
    Files.createDirectories(requireNonNull(local.getParent()));
    Files.deleteIfExists(local);
    if (fs.getScheme().equals("file")) {
      return Files.createSymbolicLink(local, Path.of(Source.name(file)));
    }
    fs.copyToLocalFile(false, file, Source.local(local), true);
    local.toFile().setExecutable(true);
    return local;
  }

  /** Runs a command and logs what it prints. If asked, returns its standard output instead. */
  String run(List<String> command, String input, boolean capture) throws IOException {
    Process process = builder.command(command).start();
    Thread onExit = new Thread(() -> end(process.toHandle()));
    Runtime.getRuntime().addShutdownHook(onExit);
    try {
      work.journal()
          .put(
              KEY,
              new Identity(process.pid(), process.info().startInstant().orElse(Instant.now())));
      List<Callable<String>> streams =
          List.of(
              () -> feed(process, input),
              () -> capture ? captured(process) : logged(process.getInputStream()),
              () -> logged(process.getErrorStream()));
      String output = Threads.map(streams, streams.size(), Callable::call).get(1);
      int exit = process.waitFor();
      work.journal().remove(KEY);
      if (exit != 0) {
        throw new BadInput(
            "The program ended with exit code "
                + exit
                + (lastLines.isEmpty() ? "." : ": " + String.join(" | ", lastLines)));
      }
      return output;
    } catch (InterruptedException _) {
      throw Threads.interrupted();
    } finally {
      end(process.toHandle());
      Runtime.getRuntime().removeShutdownHook(onExit);
    }
  }

  /** Reads what a program left for {@code <capture-output/>}. */
  static Map<String, String> properties(String text) throws IOException {
    Properties properties = new Properties();
    properties.load(new StringReader(text));
    Map<String, String> data = new TreeMap<>();
    properties.stringPropertyNames().forEach(name -> data.put(name, properties.getProperty(name)));
    return data;
  }

  private static String feed(Process process, String input) throws IOException {
    try (OutputStream in = process.getOutputStream()) {
      in.write(input.getBytes(UTF_8));
    }
    return "";
  }

  private static String captured(Process process) throws IOException {
    byte[] output = process.getInputStream().readNBytes(MOST_CAPTURED + 1);
    if (output.length > MOST_CAPTURED) {
      end(process.toHandle());
      throw new BadInput("The program printed more than the 1 MiB that <capture-output/> takes.");
    }
    return new String(output, UTF_8);
  }

  private String logged(InputStream stream) throws IOException {
    BufferedReader lines = new BufferedReader(new InputStreamReader(stream, UTF_8));
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      work.log().output(line);
      if (!line.isBlank() && !line.matches("\\s+(at |\\.\\.\\. ).*")) {
        lastLines.add(
            org.apache.commons.lang3.StringUtils.abbreviate(work.log().secrets().hide(line), 300));
      }
      if (lastLines.size() > 3) {
        lastLines.poll();
      }
    }
    return "";
  }

  @Override
  public void close() throws IOException {
    FileUtils.deleteDirectory(directory.toFile());
  }
}
