package dev.swiftlet.cli;

import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns what a command throws into one line on standard error and an exit code. */
final class Errors {
  private Errors() {}

  static int reportMisuse(ParameterException misuse, String[] args) {
    CommandLine command = misuse.getCommandLine();
    if (args.length == 0) {
      command.usage(command.getErr());
      return ExitCode.USAGE;
    }
    List<String> similar =
        misuse instanceof UnmatchedArgumentException unknown ? unknown.getSuggestions() : List.of();
    String advice =
        similar.isEmpty()
            ? "See '" + command.getCommandSpec().qualifiedName() + " --help'."
            : "Did you mean " + similar.getFirst() + "?";
    print(command, describe(misuse).replaceFirst("\\.?$", ". ") + advice);
    return ExitCode.USAGE;
  }

  static int reportFailure(Exception failure, CommandLine command, ParseResult parsed) {
    if (System.getenv("SWIFTLET_DEBUG") != null) {
      failure.printStackTrace(command.getErr());
    }
    print(command, describe(failure));
    return ExitCode.SOFTWARE;
  }

  private static String describe(Throwable failure) {
    Throwable cause = failure.getCause();
    String message = failure.getMessage();
    if (cause != null && (message == null || message.equals(cause.toString()))) {
      return describe(cause);
    }
    if (failure instanceof NoSuchFileException) {
      return "No such file: " + message;
    }
    if (failure instanceof AccessDeniedException) {
      return "Permission denied: " + message;
    }
    return message == null ? failure + ". Set SWIFTLET_DEBUG=1 to see where." : message;
  }

  private static void print(CommandLine command, String message) {
    command.getErr().println("swiftlet: " + message.strip().replaceAll("\\s*\\R\\s*", " "));
    command.getErr().flush();
  }
}
