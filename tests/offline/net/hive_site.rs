use hms_compat::protocol::net::{HiveSite, Mode};
use rstest::rstest;

pub fn xml(settings: &[(&str, &str)]) -> String {
    let property = |(name, value): &(_, _)| format!("<property><name>{name}</name><value>{value}</value></property>\n");
    format!("<configuration>\n{}</configuration>", settings.iter().map(property).collect::<String>())
}

fn load(bytes: impl AsRef<[u8]>) -> Result<HiveSite, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("hive site.xml"), bytes).unwrap();
    std::fs::write(folder.path().join("more.xml"), xml(&[("second", "b.example:9084")])).unwrap();
    HiveSite::load(&folder.path().join("hive site.xml"), u64::MAX).map_err(|error| error.to_string())
}

const AS_SAVED: &str = r#"
<?xml version="1.0" encoding="UTF-8"?>
<?xml-stylesheet type="text/xsl" href="configuration.xsl"?>
<!DOCTYPE configuration>
<configuration xmlns:xi="http://www.w3.org/2001/XInclude">
  <!-- <property><name>hive.metastore.thrift.compact.protocol.enabled</name><value>true</value></property> -->
  <xi:include href="more.xml"/>
  <xi:include href="absent.xml"><xi:fallback/></xi:include>
  <property>
    <name> hive.metastore.uris </name>
    <description>Zoë's "replicas" > 1</description>
    <value>
      thrift://a.example:9083, <!-- the old one: thrift://x:1, -->
      thrift://${second}
    </value>
  </property>
  <property><name>hive.metastore.use.SSL</name><value>TRUE</value><final>true</final></property>
  <property><name>hive.metastore.use.SSL</name><value>false</value></property>
  <property><name>metastore.truststore.path</name><value><![CDATA[/etc/r&d.jks]]></value></property>
  <property><name>hive.metastore.truststore.path</name><value>/overruled.jks</value></property>
  <property name="hive.metastore.sasl.enabled" value="true"/>
  <property><name>metastore.kerberos.principal</name><value/></property>
  <property><name>hive.metastore.kerberos.principal</name><value>hive/_HOST@${env.NO_SUCH_REALM:-A.B}</value></property>
  <property><name>hive.exec.scratchdir</name><value>${system:java.io.tmpdir}</value></property>
</configuration>"#;

#[rstest]
#[case::plain(AS_SAVED.into())]
#[case::bom_and_crlf(format!("\u{feff}{}", AS_SAVED.replace('\n', "\r\n")).into())]
#[case::utf16(format!("\u{feff}{AS_SAVED}").encode_utf16().flat_map(u16::to_le_bytes).collect())]
fn reads_a_file_as_people_save_it(#[case] bytes: Vec<u8>) {
    let expected = HiveSite {
        default_catalog: None,
        uris: vec!["thrift://a.example:9083".into(), "thrift://b.example:9084".into()],
        mode: Some(Mode::Kerberos),
        tls: true,
        trust_store: Some("/etc/r&d.jks".into()),
        service_principal: Some("hive/_HOST@A.B".into()),
        ..HiveSite::default()
    };
    assert_eq!(load(bytes), Ok(expected));
}

#[rstest]
#[case(&[("metastore.authentication", "NOSASL")], None)]
#[case(&[("metastore.authentication", "ldap")], Some(Mode::SaslPlain))]
#[case(&[("metastore.sasl.enabled", "true"), ("metastore.client.auth.mode", "PLAIN")], Some(Mode::SaslPlain))]
#[case(&[("hive.metastore.thrift.framed.transport.enabled", "true")], Some(Mode::Framed))]
#[case(&[("metastore.server.thrift.transport.mode", "http")], Some(Mode::Http))]
#[case(&[("metastore.server.thrift.transport.mode", "HTTP"), ("metastore.authentication", "JWT")], Some(Mode::Bearer))]
fn finds_the_mode(#[case] settings: &[(&str, &str)], #[case] mode: Option<Mode>) {
    assert_eq!(load(xml(settings)).unwrap().mode, mode);
}

#[rstest]
#[case(xml(&[("a", "b"), ("metastore.use.SSL", "yes")]), ":3: metastore.use.SSL: \"yes\" is not one of true, false")]
#[case(xml(&[("hive.metastore.uris", "${host}")]), ":2: hive.metastore.uris: ${host} is not set")]
#[case(xml(&[("hive.metastore.uris", "${a}"), ("a", "${a}${a}")]), "does one refer to itself?")]
#[case(xml(&[("password", "hidden&hidden;")]), ":2: write & as &amp;")]
#[case(format!("<!DOCTYPE c [<!ENTITY e SYSTEM \"more.xml\">]>{}", xml(&[("a", "&e;")])), "entities are not expanded")]
#[case("<configuration><include href='hive site.xml'/></configuration>".into(), "does one include itself?")]
#[case("<a b='/>'>".repeat(100_000), "nest more than 64 deep")]
#[case("<configuration><property>".into(), "not well-formed XML")]
#[case("<project/>".into(), "expected <configuration>")]
fn a_broken_file_is_refused_without_quoting_it(#[case] text: String, #[case] words: &str) {
    let error = load(text).unwrap_err();
    assert!(error.contains(words) && !error.contains("hidden"), "{error}");
}
