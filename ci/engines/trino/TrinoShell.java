import com.fasterxml.jackson.databind.JsonNode;
import io.trino.Session;
import io.trino.plugin.iceberg.IcebergPlugin;
import io.trino.spi.security.Identity;
import io.trino.testing.MaterializedRow;
import io.trino.testing.StandaloneQueryRunner;
import io.trino.testing.TestingSession;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Trino in one process. Each session gets a catalog of its own. */
public final class TrinoShell implements SqlConversation.Engine {
  private final StandaloneQueryRunner trino = new StandaloneQueryRunner(session("system"));
  private int catalogs;

  private TrinoShell() {
    trino.installPlugin(new LocalHivePlugin());
    trino.installPlugin(new IcebergPlugin());
  }

  public static void main(String[] arguments) throws IOException {
    SqlConversation.hold(TrinoShell::new);
  }

  @Override
  public List<String> rows(String sql) {
    return trino.execute(session(catalog()), sql).getMaterializedRows().stream().map(TrinoShell::text).toList();
  }

  @Override
  public void connect(String target, JsonNode settings) {
    Map<String, String> properties = new HashMap<>();
    properties.put("hive.metastore.uri", "thrift://" + target);
    properties.put("hive.metastore.thrift.client.read-timeout", "2m");
    for (Map.Entry<String, JsonNode> setting : settings.properties()) {
      properties.put(setting.getKey(), setting.getValue().asText());
    }
    String connector = Objects.requireNonNullElse(properties.remove("connector.name"), "hive");
    if (connector.equals("hive")) {
      // Hive 4 on Derby deadlocks when DROP SCHEMA drops its tables side by side.
      properties.put("hive.max-concurrent-metastore-drops", "1");
    }
    catalogs++;
    trino.createCatalog(catalog(), connector, properties);
  }

  private String catalog() {
    return "lake" + catalogs;
  }

  private static Session session(String catalog) {
    return TestingSession.testSessionBuilder()
        .setIdentity(Identity.ofUser(System.getProperty("user.name")))
        .setCatalog(catalog)
        .setSchema("default")
        .build();
  }

  private static String text(MaterializedRow row) {
    return row.getFields().stream()
        .map(value -> Objects.toString(value, "NULL"))
        .collect(Collectors.joining("|"));
  }
}
