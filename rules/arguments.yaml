# What Hive does with the arguments of a write, beyond the names, ids and paths that methods.yaml
# selects. A value that looks like a path or a URI must lie in the scratch area, wherever it stands,
# unless a rule here says otherwise. The first rule that fits decides.
#
#   is        inert    Hive never acts on it, so it may hold anything
#             read     Hive at most reads what is there. Only a recording may point elsewhere: its
#                      job has already given that very path to a server
#             path     a path, even if it does not look like one
#             suffix   Hive appends it to the location of the storage descriptor beside it
#             checked  held to the default
#   at        selectors, as in methods.yaml; `map.<key>` is a key of that map
#   matching  a regular expression, in any case; the rule fits only the values, or the entries of a
#             comma list, that match it
#
# A test fails for a text, binary or 64-bit field of a scratch method that neither file selects.

# Fields that hold paths

- is: suffix
  at: [relativePath]
  why: The two texts are joined as they are, so neither shows alone where the partition will lie.

- is: read
  at: [resourceUris.uri]
  why: Dropping a function copies an hdfs jar to the change manager's folder, and leaves the jar.

- is: inert
  at: [connector.url, newConnector.url]
  matching: '^jdbc:(\w+://\w|oracle:thin:)'
  why: It names a database server, from which a connector only reads table definitions.

- is: path
  at: [connector.url, newConnector.url]
  matching: '^jdbc:'
  why: An embedded driver opens, or creates, a database on the metastore's own disk.

# Parameters, and other maps

- is: path
  at: ["[*metadata_location]"]
  matching: '/'
  why: Hive 4 can expire the snapshots of an Iceberg table, which deletes the files that this one lists.

- is: path
  at: ["[*schema.url]"]
  matching: '^[^:/]+(/|$)'
  why: A relative one is read from the server's working folder.

- is: read
  at: ["[*schema.url]"]
  why: The serde fetches the schema when the table's fields are asked for.

- is: inert
  at: ["[*comment*]", "[*description*]", "[doc]", "[note]", "[notes]"]
  why: It is shown to people.

- is: inert
  at: ["[spark.sql.sources.schema*]", "[spark.sql.statistics.*]", "[view.*]", "[avro.schema.literal]",
    "[current-schema]", "[current-snapshot-summary]", "[impala_intermediate_stats_*]"]
  why: An engine keeps a schema, a query or statistics there, cut into pieces that can start with anything.

- is: inert
  at: ["[*delim*]", "[*separator*]", "[*char]", "[*sep]", "[*quote]", "[*escape]", "[serialization.*format]"]
  matching: '^/[^/]?$'
  why: It is a mark in a text file, which may be a slash.

- is: inert
  at: ["[*.regex]", "[*.format.string]", "[column.xpath.*]", "[*znode*]"]
  why: It is a pattern for rows, or a node of ZooKeeper, and only a query uses it.

- is: inert
  at: ["properties[expected_parameter_value]", expectedParameterValue]
  why: It is only compared with the stored parameter.

- is: inert
  at: ["partitionSpecs[*]", "part_vals[*]"]
  why: Hive escapes a partition's value, slashes included, before it names a folder after it.

- is: inert
  at: ["[*]"]
  matching: '^((https?|thrift|mongodb(\+srv)?|mysql|postgres(ql)?|rediss?|amqps?|grpc|kafka|plaintext|ssl|sasl_\w+|ldaps?|git|ssh)://|jdbc:(\w+://\w|oracle:thin:))'
  why: It is the address of a page or a service, through which Hadoop can write or delete nothing.

- is: inert
  at: ["[*]"]
  matching: '^/\*[+ ]'
  why: It is SQL that starts with a comment or a hint.

- is: read
  at: ["[*]"]
  matching: '^jdbc:'
  why: Only a storage handler opens it, to read a table's columns.

- is: read
  at: ["[spark.*]", "[option.*]", "[flink.*]", "[hoodie.*]", "[delta.*]", "[trino*]", "[presto*]", "[write.*]",
    "[kafka.*]", "[hbase.*]", "[es.*]", "[hive.sql.*]"]
  why: It is a setting of an engine or a storage handler, which follows it only when the table is queried.

- is: path
  at: ["[*location*]", "[*path*]", "[*dir]", "[*directory]", "[*folder]", "[*file]", "[*url]", "[*uri]"]
  matching: '/'
  why: Its key says that it is a path, and a relative one starts at the server's working folder.

- is: checked
  at: ["parameters[*]", "properties[*]", "tblParams[*]", parameters.<key>, properties.<key>, tblParams.<key>]
  why: Any key may mean something to some release, listener or hook.

# Text that is stored and given back

- is: inert
  at: [comment, description, viewOriginalText, viewExpandedText, default_value, check_expression,
    request.header, request.body, proc.source, keyValue.value]
  why: It is prose or SQL, which the metastore does not run.

- is: inert
  at: [values, part_vals, partVals, partitionVals, partitionVal, partValues, batchPartitionValsForRefresh,
    skewedColValues, skewedColValueLocationMaps.<key>]
  why: Hive escapes a partition's value, slashes included, before it names a folder after it.

- is: inert
  at: [cols.name, partitionKeys.name, partitionColSchema.name, fields.name, bucketCols, sortCols.col,
    skewedColNames, colName, col_name, col_names, columnName, "*column_name", partitionSpecs.<key>,
    part_vals.<key>]
  why: It names a column. That of a partition key is escaped like its value.

- is: inert
  at: [cols.type, partitionKeys.type, partitionColSchema.type, fields.type, colType, type1, type2]
  why: It is a type, whose struct may have fields of any name.

- is: inert
  at: [bitVectors, histogram, unscaled, fileMetadata.data, "dictionary.values[*]", dictionary.values.<key>,
    filesAddedChecksum]
  why: They are bytes that only clients decode.

- is: inert
  at: [$.value]
  why: setMetaConf takes a few switches and a pattern for partition names, and refuses other keys.

# Names that cannot reach beyond what the call's other arguments name

- is: checked
  at: [tableName, tablename, tblName, tbl_name, "*table_name", base_tbl_name, origTableName, $.name,
    rqst.table, requestList.table, writeEventInfos.table, replLastIdInfo.table, objectName]
  why: >-
    It names a table in the run's database. A rename resolves the new name against the database's
    folder, so one that starts with a slash would move the table's files out of it.

- is: checked
  at: [part_name, partName, partNames, part_names, partitionname, partitionnames, parts.names,
    appendPartitionsReq.name, writeEventInfos.partition, partitionList]
  why: It names a partition of a table in the run's database.

- is: checked
  at: [funcName, functionName, indexName, idx_name, index_name, constraintname, pk_name, fk_name, uk_name,
    nn_name, dc_name, packageName, procName, proc.name, serdeInfo.name, keyValue.key, expectedParameterKey]
  why: It names something that belongs to the run's database or table.

- is: checked
  at: [catName, cat_name, catalogName, rqst.catalog, replLastIdInfo.catalog]
  why: It only says in which catalog the run's own database is looked for. Clean-up looks there too.

- is: checked
  at: [remote_dbname]
  why: It is looked up through the run's own connector, which only reads.

- is: checked
  at: [owner, ownerName, user, user_name, group_names, hostname, agentInfo, grantor, principalName,
    principal_name, "*Privileges.<key>", privilege, authorizer]
  why: It says who holds or may use the run's own object, and goes with that object.

- is: checked
  at: [inputFormat, outputFormat, serializationLib, serializerClass, deserializerClass, className,
    indexHandlerClass, tableType, connector.type, newConnector.type, engine, "*Capabilities",
    processorIdentifier, $.key]
  why: It names a class, a kind or a setting, and no object.

- is: checked
  at: [subDirectoryList, writeEventInfos.files, tableObj, partitionObj]
  why: It goes into an event, from which replication copies files.

- is: checked
  at: [validWriteIdList, validTxnList]
  why: It says which writes the caller has seen, and changes none of them.

# Numbers

- is: inert
  at: [writeId, writeid]
  why: Write ids are counted for each table, and the call names the table.

- is: inert
  at: [tbl.id, new_tbl.id, table.id, index_table.id]
  why: Hive finds the table by its name, and drops the id that a client sends.

- is: inert
  at: [replSrcTxnIds, srcTxnToWriteIdList.txnId, lastReplId]
  why: It is a number of another cluster, kept under the run's own replication policy or database.

- is: inert
  at: [numTrues, numFalses, numNulls, numDVs, maxColLen, lowValue, highValue, daysSinceEpoch,
    secondsSinceEpoch, lastAnalyzed, materializationTime, insertedCount, updatedCount, deletedCount,
    elapsed_ms, errorCode]
  why: It is a count, a time or a code.
