package dev.swiftlet.it.connector.others;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.swiftlet.it.Lab;
import dev.swiftlet.it.proxy.Answer;
import dev.swiftlet.it.proxy.FaultProxy;

/**
 * hadoop-openstack and Stocator log in to Keystone v2, which no packaged Keystone serves any more.
 * This answers that one request with a token of the real server.
 */
final class OldLogin {
  private OldLogin() {}

  /** Returns the token URL. */
  static String serveAt(FaultProxy proxy) {
    String access =
        """
        {"access": {"token": {"id": "%s", "expires": "2099-01-01T00:00:00Z"},
          "user": {"id": "1", "name": "tester", "roles": []},
          "serviceCatalog": [{"name": "swift", "type": "object-store",
            "endpoints": [{"region": "one", "publicURL": "%2$s", "internalURL": "%2$s"}]}]}}
        """
            .formatted(Lab.token(), Lab.storageUrl());
    proxy.set(call ->
        new String(call.body, UTF_8).contains('"' + Lab.PASSWORD + '"')
            ? Answer.page(200).with("Content-Type", "application/json").withBody(access)
            : Answer.page(401));
    return "http://127.0.0.1:" + proxy.port() + "/v2.0/tokens";
  }
}
