package dev.swiftlet.cli.serve;

import dev.swiftlet.cli.Output;
import dev.swiftlet.cli.cluster.CtrlC;
import dev.swiftlet.cluster.Workspace;
import dev.swiftlet.cluster.web.WebServer;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code swiftlet serve}. */
@Command(
    name = "serve",
    description = {
      "Serve the dashboard and the REST API on loopback.",
      "Ctrl-C cancels the jobs that were started through it."
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class ServeCommand implements Callable<Integer> {
  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "Default: 8765. With 0, any free port.")
  private int port = 8765;

  @Mixin private Output output;

  @Override
  public Integer call() throws IOException, InterruptedException {
    CtrlC.interrupts(() -> {
      try (WebServer server = WebServer.start(Workspace.current(), port)) {
        output.print(Map.of("url", server.url(), "token", server.token()), () -> describe(server));
        new CountDownLatch(1).await();
      }
    });
    return 0;
  }

  private static String describe(WebServer server) {
    return """
    Dashboard: %1$s#token=%2$s
    API:       %1$sopenapi.yaml
    Token:     %2$s
    """
        .formatted(server.url(), server.token());
  }
}
