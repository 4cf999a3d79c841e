import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.SerDeInfo;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.security.token.Token;
import org.apache.hadoop.security.token.TokenIdentifier;

/**
 * Logs in with Hive's own client, as the hive-site.xml on the classpath says, and prints a line for each argument.
 *
 * <p>The arguments are create=TABLE, external=TABLE, get=TABLE, drop=TABLE, and token=FILE, which saves a token.
 */
public final class SecuredClient {
  private SecuredClient() { }

  public static void main(String[] arguments) throws Exception {
    HiveConf conf = new HiveConf();
    HiveMetaStoreClient client = new HiveMetaStoreClient(conf);
    for (String argument : arguments) {
      String[] words = argument.split("=", 2);
      try {
        perform(client, conf, words[0], words[1]);
        System.out.println("ok");
      } catch (Exception thrown) {
        System.out.println(thrown.toString().replaceAll("\\s", " "));
      }
    }
    client.close();
  }

  private static void perform(HiveMetaStoreClient client, HiveConf conf, String verb, String name) throws Exception {
    if (verb.equals("create")) {
      client.createTable(table(name));
    } else if (verb.equals("external")) {
      Table table = table(name);
      table.setTableType("EXTERNAL_TABLE");
      table.putToParameters("EXTERNAL", "TRUE");
      table.putToParameters("external.table.purge", "true");
      client.createTable(table);
    } else if (verb.equals("get")) {
      client.getTable("default", name);
    } else if (verb.equals("drop")) {
      client.dropTable("default", name, true, false);
    } else {
      String user = UserGroupInformation.getCurrentUser().getUserName();
      Token<TokenIdentifier> token = new Token<>();
      token.decodeFromUrlString(client.getDelegationToken(user, user));
      Credentials credentials = new Credentials();
      credentials.addToken(new Text("hive"), token);
      credentials.writeTokenStorageFile(new Path("file:" + name), conf);
    }
  }

  private static Table table(String name) {
    StorageDescriptor storage = new StorageDescriptor();
    storage.setCols(Collections.singletonList(new FieldSchema("id", "int", null)));
    storage.setSerdeInfo(new SerDeInfo(null, null, new HashMap<>()));
    Table table = new Table();
    table.setDbName("default");
    table.setTableName(name);
    table.setTableType("MANAGED_TABLE");
    table.setPartitionKeys(new ArrayList<>());
    table.setParameters(new HashMap<>());
    table.setSd(storage);
    return table;
  }
}
