# How credentials are written. Text is searched as it stands, and again with its %XX, \" and &quot; escapes undone.
# What is hidden is no longer compared, so each rule has examples on both sides, and a test tries them all.
#
#   hides   text in which the rule hides what stands between « and »
#   keeps   text in which no rule may hide anything

# Names whose value is a credential, in text and as the key of a map. Case, punctuation and a number at the
# end do not count.
#
#   ends_with  the end of the name
#   last_word  the end of the name, as a word of its own
#   contains   any part of the name
names:
  - ends_with: [password, passwd, passphrase, passcode, pwd]
    last_word: [pass, pw, psw, pswd]
    why: JDBC drivers, key stores and Elasticsearch's connector name their logins so.
    hides: ["trustStorePassword=«x1»", "es.net.http.auth.pass=«x1»", "PGPASSWORD=«x1»", "dbPass2=«x1»"]
    keeps: ["bypass=on1", "compass: north", "passenger=7", "password.file=/etc/p", "password_policy=strict"]

  - ends_with: [secret, secret.key, secret.id, secret.value, credential, credentials, jaas.config, user.info]
    why: OAuth clients, object stores, Kafka and its schema registry name their logins so.
    hides: ["fs.s3a.secret.key=«x1»", "fs.azure.account.oauth2.client.secret=«x1»", "basic.auth.user.info=«u:p»"]
    keeps: ["secretary=ana", "fs.s3a.aws.credentials.provider=org.example.Simple"]

  - ends_with: [access.key, access.key.id, api.key, app.key, auth.key, shared.key, session.key, storage.key,
      signing.key, encryption.key, master.key, sse.key, customer.key, subscription.key, keystore.key]
    contains: [private.key]
    why: Most names that end in "key" are columns, so only these count.
    hides: ["fs.s3.awsSecretAccessKey=«a/b+c»", "x-api-key: «x1»", "fs.gs.auth.service.account.private.key.id=«x1»"]
    keeps: ["partition.key=x", "primary_key=id", "key=value", "monkey=1", "sortKey: day", "mapkey.delim=:"]

  - contains: [account.key, azure.sas, oauth2.client.secret]
    last_word: [sas]
    why: Azure's settings end in the account's host name.
    hides: ["AccountName=a;AccountKey=«a/b+c==»;EndpointSuffix=b", "fs.azure.account.key.a.dfs.example=«x1»"]
    keeps: ["AccountName=sales", "kansas=1", "fs.azure.account.auth.type=OAuth"]

  - ends_with: [token, header.authorization, headers.authorization]
    last_word: [jwt]
    why: Session, refresh and delegation tokens are logins while they last.
    hides: ["fs.s3a.session.token=«x1»", "?X-Amz-Security-Token=«a%2Fb»&X-Amz-Date=1"]
    keeps: ["tokenizer=standard", '{"tokenizer":"standard"}', "token.lifetime=7d", "tokens=5"]

  - ends_with: [amz.signature, goog.signature, access.signature]
    last_word: [sig, signature]
    why: The signature of a presigned URL or a SAS grants access by itself.
    hides: ["https://a.example/c?sv=1&sig=«a%2Bb%3D»&sp=r", "?X-Amz-Signature=«0a1b»"]
    keeps: ["design=flat", "signal=9", "SignatureVersion=4"]

# What follows such a name. The group that matches is hidden. A form that is never closed
# runs to the end of the text, which may have been cut.
values:
  - pattern: '^["'']?\s*(?:=>|[=:]|\s)\s*(?:"((?:\\.|""|[^"])*)|''((?:\\.|''''|[^''])*))'
    why: JSON, JAAS, SQL and Python quote the value.
    hides: ['{"password": "«a \" b»", "user": "u"}', "('pwd'='«a''b»')", "PASSWORD '«a b»'", 'password="«cut he»']
    keeps: ['{"name":"password","type":"string"}', 'password=""']

  - pattern: '^\s*=\s*\{((?:\}\}|[^}])*)'
    why: ODBC and SQL Server put a value with odd characters in braces.
    hides: ["UID=u;PWD={«a;b=}}c»};DSN=d"]
    keeps: ["UID={a;b};PWD={}"]

  - pattern: '^(?:["'']?\s*(?:=>?|->)[ \t]*|\s*:[ \t]+|["'']\s*:\s*)(?:[;&,][\w.-]+(?: \w+)*=|&quot;|&apos;|;(?:\s|$)|(?i:true|false|null|none|yes|no)[)}\],](?:\s|$)|([^\s"''{=>][^\r\n]*?)(?:[;&,] ?[\w.-]+(?: \w+)*=|[;&,]?[ \t]*(?:[\r\n]|$)|, ?"|["''](?:[,;})\]\s]|$)|</))'
    why: A bare value may hold any character, spaces too, so it ends only with its line or where the next setting begins.
    hides: ["?password=«a&b;c'd»&user=u", "password = «x1 was refused»\nby db", "{pwd=«x y», user=u}",
      "?user=u&password=«x y»&ssl=true", "Server=h;Pwd=«x y»", "Pwd=«x y z=1»; Encrypt=yes", "password: «x y»", '{"pwd":«12»,"a":1}']
    keeps: ["password=&user=u", "the password is wrong", "where token == other", "(using password: YES) at db"]

  - pattern: '^=([^\s;&="''{][^;=\r\n]{0,200});'
    why: In a connection string, a value with spaces runs to the semicolon.
    hides: ["User Id=u;Password=«a b c»;Encrypt=yes"]
    keeps: ["Password=;User Id=a b;"]

  - pattern: '(?i)^:(?:(?:string|(?:var)?char|binary|(?:tiny|small|big)?int|boolean|float|double|decimal|date|timestamp|array|map|struct|uniontype)\b|([^\s"''{:/][^\r\n,]*?)(?:[\r\n,]|$| \w+:))'
    why: Logs write name:value, and so does Hive in the type of a struct.
    hides: ["password:«x1» user:u", "password:«x y»"]
    keeps: ["struct<password:string,token:array<int>>"]

  - pattern: '^(?:</(?:name|key)>\s*<value|["''])?>\s*(?:<!\[CDATA\[(.*?)(?:\]\]>|$)|([^\s<>].*?)(?:</|$))'
    why: Hadoop's XML has the name and the value in two elements, and other XML in one.
    hides: ["<name>a.password</name>\n <value>«a b»</value>", "<password>«x1»</password>", '<e key="pwd">«x1»</e>']
    keeps: ["<name>a.password</name><value></value>", "<name>user</name><value>u</value>"]

  - pattern: '^["'']?[\s,]+["'']?value["'']?\s*[=:]\s*(?:"((?:\\.|[^"])*)|''([^'']*)|([^\s,][^\r\n,]*))'
    why: Lists of settings give the name and the value as two fields.
    hides: ['{"name":"db.password","value":"«x1»"}', '<p name="pwd" value="«x1»"/>', "name=pwd, value=«x y», final=true"]
    keeps: ['{"name":"user","value":"u"}']

# No credential, whatever its name: these are switches, and Hive's marks for columns that have statistics.
switches: '(?i)^(?:true|false|null|none|yes|no)[)}\].,]*$'

# Credentials that need no name. `pattern` is tried on text that has one of the words in `when`, and
# its group is hidden unless that fits `unless`.
shapes:
  - when: ["@"]
    pattern: '://[^/:;?\[\s]*:(\d+|(?:\d+[^\d\s/;?,"]|[^\d\s<]|<[^*])(?:[^\s"]*|\S*?))@[\w.:\[\]${}<*>-]*(?:[/?;,\s"''()]|$)'
    why: A URL can have a login before its host. Digits and a slash there are a port.
    hides: ["mysql://u:«p@s/s»@db:3306/hive", "hdfs://nn:8020/a,redis://:«123»@cache"]
    keeps: ["abfss://container@account.dfs.example/a", "ana@example.com", "mailto:ana@example.com",
      "hdfs://nn:8020/mail=ana@example.com", "jdbc:hive2://h:10000/d;principal=hive/_HOST@REALM"]

  - when: ["@"]
    pattern: '://[^/:;?\[\s]*:(?:((?:[^\d\r\n"<]|<[^*]|\d+[^\d\r\n/;?,"])[^"\r\n]*?)@[\w.\[\]${}<*>-]+[:/?;]|((?:[^\d\r\n"<]|<[^*]|\d+[^\d\s/;?,"])[^"\r\n]*)@[\w.-]+(?:[,\s"''()]|$))'
    unless: '^\S*$'
    why: The password of such a login may have spaces. After a port and a space, only a host with a path tells it from prose.
    hides: ["mongodb://u:«a b»@h/db", "mongodb://u:«a b@c d»@h:27017,i:27017/db", "redis://:«12 34»@cache:6379", "amqp://u:« a b»@h"]
    keeps: ["thrift://h:9083 refused hive@REALM", "hdfs://nn:8020/a b/ana@example.com/c"]

  - when: ["@"]
    pattern: '(?i)\b(?:s3[an]?|oss|cosn?|obs)://\w{8,}:([\w/+=%-]+)@'
    why: An object store's secret key can start with digits and a slash.
    hides: ["s3a://KEYID123:«12/a+b»@bucket/t"]
    keeps: ["s3a://bucket/mail=ana@example.com"]

  - when: ["jdbc:oracle:", "@tcp("]
    pattern: '(?i)jdbc:oracle:\w+:[^/@\s]+/("[^"]*"|\S+|[^\r\n@]+)@|\b\w+:(\S+|[^\s@][^\r\n@]*)@tcp\('
    why: Oracle's driver and Go's for MySQL have their own forms of a login.
    hides: ["jdbc:oracle:thin:hive/«x@1»@db:1521:sid", "hive:«x1»@tcp(db:3306)/hive",
      "jdbc:oracle:thin:hive/«x y»@db:1521:sid", "hive:«x y»@tcp(db:3306)/hive"]
    keeps: ["jdbc:oracle:thin:@//db:1521/service"]

  - when: [authorization]
    pattern: '(?i)authorization["'']?\s*[:=]\s*["''\[]?(?:(?:basic|bearer|negotiate|ntlm|token|apikey|splunk|aws|sharedkey\w*)\s+([^\s"'']+)|(?:digest|oauth)\s+([^\r\n]+))'
    why: HTTP clients quote the header that they sent.
    hides: ["Authorization: Basic «dTpw»", "authorization=SharedKey «a:b/c=»"]
    keeps: ["Authorization failed: no privilege", "authorization: denied"]

  - when: ["bearer ", "basic ", "negotiate "]
    pattern: '\b(?:(?i:bearer) +([^\s"'']+)|(?:Basic|Negotiate) +([A-Za-z0-9+/]{4,}=*))'
    unless: '^(?:[A-Z]?[a-z]{1,14}|[A-Z]{2,5}|[0-9]{1,4})[.,;:)]?$'
    why: The header's value also stands alone. A plain word there is prose.
    hides: ["sent Bearer «a.b-1»", "Basic «dXNlcjpwYXNz»"]
    keeps: ["the bearer of bad news", "Bearer token expired", "Basic statistics", "Basic HTTP"]

  - when: ["private key"]
    pattern: '-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(.*?)(?:-----END|$)'
    why: Google's service accounts and TLS settings hold PEM keys.
    hides: ["-----BEGIN PRIVATE KEY-----«\nMIIE\nvQ==\n»-----END PRIVATE KEY-----"]
    keeps: ["-----BEGIN PUBLIC KEY-----\nMIIB\n-----END PUBLIC KEY-----", "no private key was given"]

  - when: [eyJ, AKIA, ASIA, ya29., AIza, GOCSPX-, ghp_, dapi]
    pattern: '\b(eyJ[\w-]{8,}\.[\w.-]+|A[KS]IA[A-Z0-9]{16}\b|ya29\.[\w.-]{16,}|AIza[\w-]{35}|GOCSPX-[\w-]{16,}|ghp_\w{30,}|dapi[0-9a-f]{32})'
    why: JSON web tokens, and the keys of AWS, Google, GitHub and Databricks, show what they are.
    hides: ["key «AKIAAAAABBBBCCCCDDDD» is unknown", "got «eyJhbGciOiJub25lIn0.e30.c2ln»"]
    keeps: ["region=ASIA", "ASIAPACIFIC", "eyJhIjoxfQ=="]

  - when: [identified, "-pass", "-token", "-secret"]
    pattern: '(?i)(?:\bidentified\s+(?:with\s+\w+\s+)?by\s+(?:''([^'']*)|"([^"]*))|\B--(?:password|token|secret)\s+([^\s"''-]\S*))'
    why: SQL and command lines put no sign between the name and the value.
    hides: ["CREATE USER u IDENTIFIED BY '«a b»'", "sqoop --password «x1» --table t"]
    keeps: ["rows are identified by their id", "sqoop --password-file p"]

  - when: [LoginModule]
    pattern: '\buser_\w+\s*=\s*"([^"]*)'
    why: Kafka's JAAS module lists each user's password under the user's name.
    hides: ['PlainLoginModule required user_ana="«x1»";']
    keeps: ['Krb5LoginModule required principal="hive@REALM" useKeyTab=true;', 'user_name="ana"']

# What goldens of format 1 may have had hidden in their values. It only serves to recognise them.
format_1: '(?i)://[^/:@\s]+:([^/\s]+)@|(?:password|passwd|pwd|secret|token|credential)[\w.\\''"]*\s*[=:\s][\s\\]*[''"]([^''"]+)|(?:password|passwd|pwd|secret|token|sig)=([^\s;&''"]+)'
