package dev.swiftlet.etl.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Parses XML into {@link Element}s. A DOCTYPE is refused, so no entity is ever loaded. */
public final class Xml extends DefaultHandler {
  private static final int DEEPEST = 100;

  private final String file;
  private final Deque<Open> open = new ArrayDeque<>();
  private final List<Element> roots = new ArrayList<>();
  private @Nullable Locator locator;

  private record Open(
      String name,
      Map<String, String> attributes,
      StringBuilder text,
      List<Element> children,
      Position position) {}

  private Xml(String file) {
    this.file = file;
  }

  /** Reads a file whose root must have the given name. */
  public static Element read(Path file, Configuration conf, String rootName) throws IOException {
    byte[] bytes = Source.bytes(file, conf);
    Xml handler = new Xml(Source.name(file));
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.newSAXParser().parse(new ByteArrayInputStream(bytes), handler);
    } catch (SAXParseException e) {
      throw handler.explain(e, new String(bytes, UTF_8));
    } catch (SAXException | ParserConfigurationException e) {
      throw new IOException(e);
    }
    Element root = handler.roots.getFirst();
    if (!root.name().equals(rootName)) {
      throw root.error("expected <" + rootName + "> here, but found <" + root.name() + ">.");
    }
    return root;
  }

  private BadInput explain(SAXParseException e, String text) {
    Position position = new Position(file, Math.max(1, e.getLineNumber()));
    String line = text.lines().skip(position.line() - 1L).findFirst().orElse("");
    String message = String.valueOf(e.getMessage());
    if (message.contains("DOCTYPE")) {
      message = "a DOCTYPE is not allowed, because it could load other files. Remove it.";
    } else if (message.contains("[xX][mM][lL]")) {
      message = "<?xml ...?> must be the very first thing in the file. Remove what precedes it.";
    } else if (!open.isEmpty()
        && (message.contains("end-tag") || message.contains("same entity"))) {
      Open last = open.element();
      message =
          "<%s>, opened on line %d, is not closed. Add </%1$s>."
              .formatted(last.name(), last.position().line());
    } else {
      message = Typography.quoteIn(line).orElse(message);
    }
    return position.error(message, e);
  }

  @Override
  public void setDocumentLocator(Locator documentLocator) {
    locator = documentLocator;
  }

  @Override
  public void startElement(String uri, String name, String qualified, Attributes attributes) {
    Position position = new Position(file, requireNonNull(locator).getLineNumber());
    if (open.size() >= DEEPEST) {
      throw position.error("elements are nested deeper than the limit of " + DEEPEST + ".");
    }
    Map<String, String> values = new LinkedHashMap<>();
    for (int i = 0; i < attributes.getLength(); i++) {
      values.put(attributes.getLocalName(i), attributes.getValue(i));
    }
    open.push(new Open(name, values, new StringBuilder(), new ArrayList<>(), position));
  }

  @Override
  public void characters(char[] text, int start, int length) {
    open.element().text().append(text, start, length);
  }

  @Override
  public void endElement(String uri, String name, String qualified) {
    Open done = open.pop();
    (open.isEmpty() ? roots : open.element().children())
        .add(
            new Element(
                name,
                uri,
                done.attributes(),
                done.text().toString(),
                done.children(),
                done.position()));
  }
}
