# Read by compat run, scan and most other commands. A flag overrides the key of its name.
# Paths start from this file's folder.
version: {version}

# The metastore to test: host:port, or a list of its replicas.
{target}

# Or an image, which each run starts and removes again.
# image: apache/hive:4.2.0
# image_env: {{SERVICE_NAME: metastore}}
# image_port: 9083

# Judge by what this server answers now, in place of the goldens.
# baseline: metastore.current:9083

# Only these clients. Without this line, every scenario in the folder runs.
# clients: [{clients}]

scenarios: scenarios
golden: golden

# drift fails the run on a failing call and on a changed answer; break only on a failing call.
fail_on: drift

# hive_site: hive-site.xml          # the transport, Kerberos and TLS settings
# user: compat                      # who logs in, and whom scenarios write as
# warehouse: s3a://bucket/scratch   # where the scratch databases go
# wait: 120                         # seconds, for a server that is still starting
# jobs: 4                           # scenarios at once; more than 1 gains nothing on Derby
# max_rate: 50                      # calls a second

# Values that your server sets anew each time. Take the goldens again after adding a rule.
volatile:
# - {{at: ["parameters[audit.requestId]"], is: opaque, why: Our hook stamps each write.}}

# Findings that you have decided to live with. A report prints the lines to paste here.
# A waiver that has expired, or that matches nothing, fails the run.
waivers:
# - {{cause: get-table-removed, reason: These jobs stay on the old metastore., expires: 2030-06-30}}
