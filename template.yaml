AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Grammar Quest, which teaches English through play. See docs/aws.md.

Parameters:
  ModelPreset:
    Description: Who answers the text roles. Any but embedded needs its key in the ProviderKeys secret.
    Type: String
    Default: embedded
    AllowedValues: [embedded, gpt-oss-120b-cerebras, gemini-flash-openrouter, claude-haiku-anthropic, own-server]
  Painter:
    Description: Who paints the sprites. Generated ones need an OpenRouter key.
    Type: String
    Default: ink
    AllowedValues: [ink, generated]
  DailyBudgetUsd:
    Description: The most that hosted models may cost in a day.
    Type: Number
    Default: 5
    MinValue: 0
  DefaultLevel:
    Type: String
    Default: B1
    AllowedValues: [A2, B1, B2, C1, C2]
  RetentionDays:
    Description: How long a game is kept after its last move.
    Type: Number
    Default: 180
    MinValue: 1
  OpenClasses:
    Description: Whether a class can be created without the teacher's key.
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  ClassDailyBudgetUsd:
    Description: The most that one class may spend on hosted models in a day.
    Type: Number
    Default: 1
    MinValue: 0
  ClassGeneratedArt:
    Description: Whether classes get generated sprites too.
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  LearningPlatforms:
    Description: Whether Moodle, Canvas and other platforms can be registered. It adds a secret and a state machine.
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  DatabaseMinCapacity:
    Description: In ACUs. With 0 the database sleeps after ten idle minutes, and takes about 15 seconds to wake.
    Type: String
    Default: "0.5"
    AllowedValues: ["0", "0.5", "1", "2", "4"]
  DatabaseMaxCapacity:
    Description: In ACUs. 8 allows 1,669 connections, and 4 allows 823, which needs ReserveConcurrency.
    Type: String
    Default: "8"
    AllowedValues: ["4", "8", "16", "32"]
  DatabaseVersion:
    Description: Of Aurora PostgreSQL.
    Type: String
    Default: "17.10"
  DatabaseSnapshot:
    Description: A cluster snapshot to start from. Changing it later replaces the database.
    Type: String
    Default: ""
  DatabaseSnapshotPassword:
    Description: The password of the cluster that the snapshot was taken of.
    Type: String
    Default: ""
    NoEcho: true
  ReserveConcurrency:
    Description: Whether each function has a cap of its own. That needs an account quota of 1,000, which new accounts lack.
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
  DomainName:
    Description: A custom domain, such as quest.example.org.
    Type: String
    Default: ""
  CertificateArn:
    Description: The custom domain's ACM certificate, in the stack's region.
    Type: String
    Default: ""
  AlarmEmail:
    Description: Where alarms are sent.
    Type: String
    Default: ""
  LogRetentionDays:
    Type: Number
    Default: 30
    AllowedValues: [7, 14, 30, 90, 180, 365]

Rules:
  ConnectionsFit:
    RuleCondition: !Equals [!Ref DatabaseMaxCapacity, "4"]
    Assertions:
      - Assert: !Equals [!Ref ReserveConcurrency, "true"]
        AssertDescription: At 4 ACUs, uncapped functions could use up the connections. Set ReserveConcurrency.
  SnapshotHasPassword:
    RuleCondition: !Not [!Equals [!Ref DatabaseSnapshot, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref DatabaseSnapshotPassword, ""]]
        AssertDescription: A DatabaseSnapshot needs its DatabaseSnapshotPassword.
  DomainHasCertificate:
    RuleCondition: !Not [!Equals [!Ref DomainName, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref CertificateArn, ""]]
        AssertDescription: A DomainName needs a CertificateArn.

Conditions:
  Sleeps: !Equals [!Ref DatabaseMinCapacity, "0"]
  Restores: !Not [!Equals [!Ref DatabaseSnapshot, ""]]
  Reserves: !Equals [!Ref ReserveConcurrency, "true"]
  HasPlatforms: !Equals [!Ref LearningPlatforms, "true"]
  HasDomain: !Not [!Equals [!Ref DomainName, ""]]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]

Globals:
  Function:
    Runtime: python3.13
    # Not arm64, where onnxruntime has crashed on import because Lambda hides the processor's details.
    Architectures: [x86_64]
    Handler: app.lambda_handler
    MemorySize: 1769 # One whole processor.
    Tracing: Active
    LoggingConfig:
      LogGroup: !Ref Logs
    VpcConfig:
      SecurityGroupIds: [!Ref FunctionSecurityGroup]
      SubnetIds: [!Ref PrivateSubnetA, !Ref PrivateSubnetB]
    Environment:
      Variables:
        POWERTOOLS_SERVICE_NAME: !Ref AWS::StackName
        DATA_DIR: /tmp/grammar-quest
        # The password joins it from the secret.
        DATABASE_URL: !Sub postgresql://grammar_quest@${Database.Endpoint.Address}/grammar_quest?sslmode=require
        # One for each running copy of a function, so that even 1,000 of them fit. An open one prevents sleep.
        DATABASE_CONNECTIONS: !If [Sleeps, "0", "1"]
        FILES_BUCKET: !Ref Bucket
        MODEL_PRESET: !Ref ModelPreset
        PAINTER: !Ref Painter
        DAILY_BUDGET_USD: !Ref DailyBudgetUsd
        CLASS_DAILY_BUDGET_USD: !Ref ClassDailyBudgetUsd
        CLASS_GENERATED_ART: !Ref ClassGeneratedArt

Resources:
  # HTTP

  Api:
    Type: AWS::Serverless::Api
    Properties:
      Name: !Ref AWS::StackName
      StageName: play
      OpenApiVersion: 3.0.1 # Otherwise SAM publishes a second stage, which is not throttled.
      EndpointConfiguration:
        Type: REGIONAL
      TracingEnabled: true
      MinimumCompressionSize: 1024
      BinaryMediaTypes: [image~1webp] # Under `sam local`, pictures come through the API.
      MethodSettings:
        # The burst is a class of thirty opening the page together.
        - { HttpMethod: "*", ResourcePath: /*, ThrottlingRateLimit: 500, ThrottlingBurstLimit: 1200 }
      GatewayResponses:
        THROTTLED:
          StatusCode: "429"
          ResponseParameters:
            Headers: { Content-Type: "'application/problem+json'", Retry-After: "'1'" }
          ResponseTemplates:
            application/json: >-
              {"title": "Too Many Requests", "status": 429, "code": "throttled",
              "detail": "There are too many requests just now. Try again in a moment."}
        # A function that was throttled or ran out of time. On a 503 the page sends the request again.
        DEFAULT_5XX:
          StatusCode: "503"
          ResponseParameters:
            Headers: { Content-Type: "'application/problem+json'", Retry-After: "'2'" }
          ResponseTemplates:
            application/json: >-
              {"title": "Service Unavailable", "status": 503, "code": "server-unavailable",
              "detail": "The server did not answer ($context.error.responseType). Try again in a moment."}

  Domain:
    Type: AWS::ApiGateway::DomainName
    Condition: HasDomain
    Properties:
      DomainName: !Ref DomainName
      RegionalCertificateArn: !Ref CertificateArn
      EndpointConfiguration:
        Types: [REGIONAL]
      SecurityPolicy: TLS_1_2

  DomainMapping:
    Type: AWS::ApiGateway::BasePathMapping
    Condition: HasDomain
    Properties:
      DomainName: !Ref Domain
      RestApiId: !Ref Api
      Stage: !Ref Api.Stage

  # Code. Each function that uses the database waits for `Prepared`, so new code never meets old tables.
  # `s3:ListBucket` is what makes S3 answer a missing key with 404 and not with 403.

  CoreLayer:
    Type: AWS::Serverless::LayerVersion
    Metadata:
      BuildMethod: makefile
      BuildArchitecture: x86_64
    Properties:
      LayerName: !Sub ${AWS::StackName}-core
      ContentUri: layers/core
      CompatibleRuntimes: [python3.13]
      CompatibleArchitectures: [x86_64]
      RetentionPolicy: Delete

  AnalyzerLayer:
    Type: AWS::Serverless::LayerVersion
    Metadata:
      BuildMethod: makefile
      BuildArchitecture: x86_64
    Properties:
      LayerName: !Sub ${AWS::StackName}-analyzer
      ContentUri: layers/core
      CompatibleRuntimes: [python3.13]
      CompatibleArchitectures: [x86_64]
      RetentionPolicy: Delete

  ApiFunction:
    Type: AWS::Serverless::Function
    DependsOn: Prepared
    Properties:
      CodeUri: functions/api
      Layers: [!Ref CoreLayer]
      Timeout: 29
      ReservedConcurrentExecutions: !If [Reserves, 300, !Ref AWS::NoValue]
      Environment:
        Variables:
          SECRETS: !If
            - HasPlatforms
            - !Sub ${DatabasePassword} ${ProviderKeys} ${OperatorKey} ${TeacherKey} ${LtiKey}
            - !Sub ${DatabasePassword} ${ProviderKeys} ${OperatorKey} ${TeacherKey}
          ANALYZER_FUNCTION: !Ref AnalyzerFunction
          REDRAW_STATE_MACHINE: !Ref RedrawStateMachine
          SPELLS_STATE_MACHINE: !Ref SpellsStateMachine
          SCORES_STATE_MACHINE: !If [HasPlatforms, !Ref ScoresStateMachine, ""]
          DEFAULT_LEVEL: !Ref DefaultLevel
          OPEN_CLASSES: !Ref OpenClasses
          RETENTION_DAYS: !Ref RetentionDays
          # `sam local` can override only what is declared.
          WORKFLOW: background
          AWS_ENDPOINT_URL_LAMBDA: ""
      Policies:
        - Statement:
            - Effect: Allow
              Action: secretsmanager:GetSecretValue
              Resource:
                - !Ref DatabasePassword
                - !Ref ProviderKeys
                - !Ref OperatorKey
                - !Ref TeacherKey
                - !If [HasPlatforms, !Ref LtiKey, !Ref AWS::NoValue]
            - { Effect: Allow, Action: lambda:InvokeFunction, Resource: !GetAtt AnalyzerFunction.Arn }
            - Effect: Allow
              Action: states:StartExecution
              Resource:
                - !Ref RedrawStateMachine
                - !Ref SpellsStateMachine
                - !If [HasPlatforms, !Ref ScoresStateMachine, !Ref AWS::NoValue]
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject, s3:PutObject]
              Resource:
                - !Sub ${Bucket.Arn}/art/*
                - !Sub ${Bucket.Arn}/comics/*
                - !Sub ${Bucket.Arn}/pictures/*
            - Effect: Allow
              Action: [s3:GetObject, s3:PutObject, s3:DeleteObject]
              Resource: !Sub ${Bucket.Arn}/transcripts/*
            - { Effect: Allow, Action: s3:DeleteObject, Resource: !Sub "${Bucket.Arn}/comics/*" }
      Events:
        Page:
          Type: Api
          Properties: { RestApiId: !Ref Api, Path: /, Method: ANY }
        EverythingElse:
          Type: Api
          Properties: { RestApiId: !Ref Api, Path: "/{proxy+}", Method: ANY }

  AnalyzerFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/analyzer
      Layers: [!Ref AnalyzerLayer]
      Timeout: 20
      ReservedConcurrentExecutions: !If [Reserves, 100, !Ref AWS::NoValue]

  MutationFunction:
    Type: AWS::Serverless::Function
    DependsOn: Prepared
    Properties:
      CodeUri: functions/mutation
      Layers: [!Ref CoreLayer]
      Timeout: 45
      ReservedConcurrentExecutions: !If [Reserves, 60, !Ref AWS::NoValue]
      Environment:
        Variables:
          SECRETS: !Sub ${DatabasePassword} ${ProviderKeys}
      Policies:
        - Statement:
            - Effect: Allow
              Action: secretsmanager:GetSecretValue
              Resource: [!Ref DatabasePassword, !Ref ProviderKeys]
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: s3:GetObject
              Resource: [!Sub "${Bucket.Arn}/art/*", !Sub "${Bucket.Arn}/pictures/*"]

  SpriteFunction:
    Type: AWS::Serverless::Function
    DependsOn: Prepared
    Properties:
      CodeUri: functions/sprite
      Layers: [!Ref CoreLayer]
      Timeout: 165 # Inside the redraw's lease, so that the retry renews it before a poll starts another run.
      ReservedConcurrentExecutions: !If [Reserves, 150, !Ref AWS::NoValue]
      Environment:
        Variables:
          SECRETS: !Sub ${DatabasePassword} ${ProviderKeys}
      Policies:
        - Statement:
            - Effect: Allow
              Action: secretsmanager:GetSecretValue
              Resource: [!Ref DatabasePassword, !Ref ProviderKeys]
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: s3:GetObject
              Resource: [!Sub "${Bucket.Arn}/art/*", !Sub "${Bucket.Arn}/sprites/*"]
            - Effect: Allow
              Action: s3:PutObject
              Resource: [!Sub "${Bucket.Arn}/ink/*", !Sub "${Bucket.Arn}/sprites/*"]

  ComposeFunction:
    Type: AWS::Serverless::Function
    DependsOn: Prepared
    Properties:
      CodeUri: functions/compose
      Layers: [!Ref CoreLayer]
      Timeout: 60
      ReservedConcurrentExecutions: !If [Reserves, 60, !Ref AWS::NoValue]
      Environment:
        Variables:
          SECRETS: !Ref DatabasePassword
      Policies:
        - Statement:
            - { Effect: Allow, Action: secretsmanager:GetSecretValue, Resource: !Ref DatabasePassword }
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: s3:GetObject
              Resource: [!Sub "${Bucket.Arn}/art/*", !Sub "${Bucket.Arn}/sprites/*"]
            - { Effect: Allow, Action: [s3:GetObject, s3:DeleteObject], Resource: !Sub "${Bucket.Arn}/ink/*" }
            - { Effect: Allow, Action: [s3:GetObject, s3:PutObject], Resource: !Sub "${Bucket.Arn}/pictures/*" }

  SpellsFunction:
    Type: AWS::Serverless::Function
    DependsOn: Prepared
    Properties:
      CodeUri: functions/spells
      Layers: [!Ref CoreLayer]
      Timeout: 420
      ReservedConcurrentExecutions: !If [Reserves, 80, !Ref AWS::NoValue]
      Environment:
        Variables:
          SECRETS: !Sub ${DatabasePassword} ${ProviderKeys}
      Policies:
        - Statement:
            - Effect: Allow
              Action: secretsmanager:GetSecretValue
              Resource: [!Ref DatabasePassword, !Ref ProviderKeys]
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - { Effect: Allow, Action: s3:GetObject, Resource: !Sub "${Bucket.Arn}/transcripts/*" }

  TidyFunction:
    Type: AWS::Serverless::Function
    DependsOn: Prepared
    Properties:
      CodeUri: functions/tidy
      Layers: [!Ref CoreLayer]
      Timeout: 240
      ReservedConcurrentExecutions: !If [Reserves, 10, !Ref AWS::NoValue]
      Environment:
        Variables:
          SECRETS: !If [HasPlatforms, !Sub "${DatabasePassword} ${LtiKey}", !Ref DatabasePassword]
          REDRAW_STATE_MACHINE: !Ref RedrawStateMachine
          SPELLS_STATE_MACHINE: !Ref SpellsStateMachine
          RETENTION_DAYS: !Ref RetentionDays
      Policies:
        - Statement:
            - Effect: Allow
              Action: secretsmanager:GetSecretValue
              Resource: [!Ref DatabasePassword, !If [HasPlatforms, !Ref LtiKey, !Ref AWS::NoValue]]
            - Effect: Allow
              Action: states:StartExecution
              Resource: [!Ref RedrawStateMachine, !Ref SpellsStateMachine]
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - { Effect: Allow, Action: [s3:GetObject, s3:DeleteObject], Resource: !Sub "${Bucket.Arn}/art/*" }
            - Effect: Allow
              Action: [s3:GetObject, s3:PutObject, s3:DeleteObject]
              Resource: !Sub "${Bucket.Arn}/pictures/*"
            - { Effect: Allow, Action: s3:DeleteObject, Resource: !Sub "${Bucket.Arn}/transcripts/*" }
            - { Effect: Allow, Action: s3:DeleteObject, Resource: !Sub "${Bucket.Arn}/comics/*" }
      Events:
        RedrawCutOff:
          Type: EventBridgeRule
          Properties:
            Pattern:
              source: [aws.states]
              detail-type: [Step Functions Execution Status Change]
              detail:
                stateMachineArn: [!Ref RedrawStateMachine]
                status: [ABORTED, TIMED_OUT, FAILED]
        Regularly:
          Type: Schedule
          Properties:
            # Each run wakes the database. A player's own polling restarts a stalled redraw sooner.
            Schedule: !If [Sleeps, rate(1 day), rate(5 minutes)]

  PrepareFunction:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: functions/prepare
      Layers: [!Ref CoreLayer]
      Timeout: 600
      Environment:
        Variables:
          SECRETS: !Ref DatabasePassword
          ANALYZER_FUNCTION: !Ref AnalyzerFunction
      Policies:
        - Statement:
            - { Effect: Allow, Action: secretsmanager:GetSecretValue, Resource: !Ref DatabasePassword }
            - { Effect: Allow, Action: lambda:InvokeFunction, Resource: !GetAtt AnalyzerFunction.Arn }
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject, s3:PutObject]
              Resource: [!Sub "${Bucket.Arn}/art/*", !Sub "${Bucket.Arn}/pictures/*"]

  Prepared:
    Type: Custom::Prepared
    # Its function needs the way out to answer CloudFormation, when the stack is deleted too.
    DependsOn: [DatabaseInstance, PrivateRoute, PrivateRoutingA, PrivateRoutingB, S3Endpoint]
    Properties:
      ServiceToken: !GetAtt PrepareFunction.Arn
      ServiceTimeout: 900
      Code: !Ref CoreLayer # A new version with every change to the package, so this runs again.
      Cluster: !Ref Database

  # Workflows

  RedrawStateMachine:
    Type: AWS::Serverless::StateMachine
    Properties:
      DefinitionUri: statemachines/redraw.asl.json
      DefinitionSubstitutions:
        MutationFunctionArn: !GetAtt MutationFunction.Arn
        SpriteFunctionArn: !GetAtt SpriteFunction.Arn
        ComposeFunctionArn: !GetAtt ComposeFunction.Arn
      Tracing:
        Enabled: true
      Policies:
        - Statement:
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource: [!GetAtt MutationFunction.Arn, !GetAtt SpriteFunction.Arn, !GetAtt ComposeFunction.Arn]

  SpellsStateMachine:
    Type: AWS::Serverless::StateMachine
    Properties:
      DefinitionUri: statemachines/spells.asl.json
      DefinitionSubstitutions:
        SpellsFunctionArn: !GetAtt SpellsFunction.Arn
      Tracing:
        Enabled: true
      Policies:
        - Statement:
            - { Effect: Allow, Action: lambda:InvokeFunction, Resource: !GetAtt SpellsFunction.Arn }

  ScoresStateMachine:
    Type: AWS::Serverless::StateMachine
    Condition: HasPlatforms
    Properties:
      DefinitionUri: statemachines/scores.asl.json
      DefinitionSubstitutions:
        TidyFunctionArn: !GetAtt TidyFunction.Arn
      Tracing:
        Enabled: true
      Policies:
        - Statement:
            - { Effect: Allow, Action: lambda:InvokeFunction, Resource: !GetAtt TidyFunction.Arn }

  # Data, which outlives the stack

  Database:
    Type: AWS::RDS::DBCluster
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      Engine: aurora-postgresql
      EngineVersion: !Ref DatabaseVersion
      SnapshotIdentifier: !If [Restores, !Ref DatabaseSnapshot, !Ref AWS::NoValue]
      DatabaseName: !If [Restores, !Ref AWS::NoValue, grammar_quest]
      MasterUsername: !If [Restores, !Ref AWS::NoValue, grammar_quest]
      MasterUserPassword: !If
        - Restores
        - !Ref AWS::NoValue
        - !Sub "{{resolve:secretsmanager:${DatabasePassword}:SecretString:DATABASE_PASSWORD}}"
      Port: 5432 # CloudFormation's default can be MySQL's, whatever the engine.
      DBSubnetGroupName: !Ref DatabaseSubnets
      VpcSecurityGroupIds: [!Ref DatabaseSecurityGroup]
      StorageEncrypted: true
      BackupRetentionPeriod: 7
      CopyTagsToSnapshot: true
      ServerlessV2ScalingConfiguration:
        MinCapacity: !Ref DatabaseMinCapacity
        MaxCapacity: !Ref DatabaseMaxCapacity
        SecondsUntilAutoPause: !If [Sleeps, 600, !Ref AWS::NoValue]

  DatabaseInstance:
    Type: AWS::RDS::DBInstance
    Properties:
      Engine: aurora-postgresql
      DBClusterIdentifier: !Ref Database
      DBInstanceClass: db.serverless
      PubliclyAccessible: false

  Bucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate # A first deployment that fails leaves nothing behind.
    UpdateReplacePolicy: Retain
    Properties:
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: { SSEAlgorithm: AES256 }
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      LifecycleConfiguration:
        Rules:
          - { Id: ink-sprites-of-unfinished-redraws, Status: Enabled, Prefix: ink/, ExpirationInDays: 1 }

  BucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Bucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt Bucket.Arn, !Sub "${Bucket.Arn}/*"]
            Condition:
              Bool: { aws:SecureTransport: "false" }

  # Secrets. Each is a JSON object of settings, which the functions that name it in SECRETS read.

  DatabasePassword:
    Type: AWS::SecretsManager::Secret
    DeletionPolicy: RetainExceptOnCreate # The last snapshot opens with it.
    UpdateReplacePolicy: Retain
    Properties:
      Description: !Sub The database's password in the stack ${AWS::StackName}.
      SecretString: !If [Restores, !Sub '{"DATABASE_PASSWORD": "${DatabaseSnapshotPassword}"}', !Ref AWS::NoValue]
      GenerateSecretString: !If
        - Restores
        - !Ref AWS::NoValue
        - { SecretStringTemplate: "{}", GenerateStringKey: DATABASE_PASSWORD, ExcludePunctuation: true }

  ProviderKeys:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: The keys of hosted models. Fill in those that you use.
      SecretString: '{"CEREBRAS_API_KEY": "", "OPENROUTER_API_KEY": "", "ANTHROPIC_API_KEY": ""}'

  OperatorKey:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: Imports quests, and lets stateless routes spend on hosted models.
      GenerateSecretString:
        SecretStringTemplate: "{}"
        GenerateStringKey: OPERATOR_KEY
        ExcludePunctuation: true

  TeacherKey:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: Creates classes.
      GenerateSecretString:
        SecretStringTemplate: "{}"
        GenerateStringKey: TEACHER_KEY
        ExcludePunctuation: true

  LtiKey:
    Type: AWS::SecretsManager::Secret
    Condition: HasPlatforms
    Properties:
      Description: Encrypts the keys that sign messages to learning platforms.
      GenerateSecretString:
        SecretStringTemplate: "{}"
        GenerateStringKey: LTI_KEY
        ExcludePunctuation: true

  # Network. Functions and the database are in private subnets, and one NAT gateway is the way out.

  Vpc:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: 10.0.0.0/16
      EnableDnsSupport: true
      EnableDnsHostnames: true

  PublicSubnet:
    Type: AWS::EC2::Subnet
    Properties: { VpcId: !Ref Vpc, CidrBlock: 10.0.0.0/24, AvailabilityZone: !Select [0, !GetAZs ""] }

  PrivateSubnetA:
    Type: AWS::EC2::Subnet
    Properties: { VpcId: !Ref Vpc, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [0, !GetAZs ""] }

  PrivateSubnetB:
    Type: AWS::EC2::Subnet
    Properties: { VpcId: !Ref Vpc, CidrBlock: 10.0.2.0/24, AvailabilityZone: !Select [1, !GetAZs ""] }

  DatabaseSubnets:
    Type: AWS::RDS::DBSubnetGroup
    Properties:
      DBSubnetGroupDescription: The private subnets of Grammar Quest
      SubnetIds: [!Ref PrivateSubnetA, !Ref PrivateSubnetB]

  InternetGateway:
    Type: AWS::EC2::InternetGateway

  InternetAttachment:
    Type: AWS::EC2::VPCGatewayAttachment
    Properties: { VpcId: !Ref Vpc, InternetGatewayId: !Ref InternetGateway }

  PublicRoutes:
    Type: AWS::EC2::RouteTable
    Properties: { VpcId: !Ref Vpc }

  PublicRoute:
    Type: AWS::EC2::Route
    DependsOn: InternetAttachment
    Properties: { RouteTableId: !Ref PublicRoutes, DestinationCidrBlock: 0.0.0.0/0, GatewayId: !Ref InternetGateway }

  PublicRouting:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties: { RouteTableId: !Ref PublicRoutes, SubnetId: !Ref PublicSubnet }

  NatAddress:
    Type: AWS::EC2::EIP
    DependsOn: InternetAttachment
    Properties: { Domain: vpc }

  NatGateway:
    Type: AWS::EC2::NatGateway
    DependsOn: [PublicRoute, PublicRouting]
    Properties: { AllocationId: !GetAtt NatAddress.AllocationId, SubnetId: !Ref PublicSubnet }

  PrivateRoutes:
    Type: AWS::EC2::RouteTable
    Properties: { VpcId: !Ref Vpc }

  PrivateRoute:
    Type: AWS::EC2::Route
    Properties: { RouteTableId: !Ref PrivateRoutes, DestinationCidrBlock: 0.0.0.0/0, NatGatewayId: !Ref NatGateway }

  PrivateRoutingA:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties: { RouteTableId: !Ref PrivateRoutes, SubnetId: !Ref PrivateSubnetA }

  PrivateRoutingB:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties: { RouteTableId: !Ref PrivateRoutes, SubnetId: !Ref PrivateSubnetB }

  # It is free, and the NAT gateway would charge for every picture.
  S3Endpoint:
    Type: AWS::EC2::VPCEndpoint
    Properties:
      VpcId: !Ref Vpc
      VpcEndpointType: Gateway
      ServiceName: !Sub com.amazonaws.${AWS::Region}.s3
      RouteTableIds: [!Ref PrivateRoutes]

  FunctionSecurityGroup:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: Functions reach the database, and the rest by HTTPS
      VpcId: !Ref Vpc
      SecurityGroupEgress:
        - { IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIp: 0.0.0.0/0 }
        # By address, because two groups that name each other would be a circular reference.
        - { IpProtocol: tcp, FromPort: 5432, ToPort: 5432, CidrIp: !GetAtt Vpc.CidrBlock }

  DatabaseSecurityGroup:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: Only the functions reach the database
      VpcId: !Ref Vpc
      SecurityGroupIngress:
        - { IpProtocol: tcp, FromPort: 5432, ToPort: 5432, SourceSecurityGroupId: !Ref FunctionSecurityGroup }

  # Logs and alarms. API Gateway keeps no log of its own: that needs a role shared by the whole account.

  Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  Alarms:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties: { TopicArn: !Ref Alarms, Protocol: email, Endpoint: !Ref AlarmEmail }

  RequestsFail:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Players are getting server errors.
      Namespace: AWS/ApiGateway
      MetricName: 5XXError
      Dimensions: [{ Name: ApiName, Value: !Ref "AWS::StackName" }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  RequestsAreThrottled:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API function is at its cap, or the account at its quota.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Dimensions: [{ Name: FunctionName, Value: !Ref ApiFunction }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  RedrawsFail:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Panels are staying in ink. Read the failed executions.
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions: [{ Name: StateMachineArn, Value: !Ref RedrawStateMachine }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 3
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  ExtractionsFail:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A spell extraction failed. Read its execution.
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions: [{ Name: StateMachineArn, Value: !Ref SpellsStateMachine }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  TidyingFails:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Stalled work is not being restarted, nor old games deleted.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{ Name: FunctionName, Value: !Ref TidyFunction }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 2
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  DatabaseIsBusy:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The database has been near DatabaseMaxCapacity for a quarter of an hour.
      Namespace: AWS/RDS
      MetricName: ACUUtilization
      Dimensions: [{ Name: DBInstanceIdentifier, Value: !Ref DatabaseInstance }]
      Statistic: Average
      Period: 300
      EvaluationPeriods: 3
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 90
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

Outputs:
  Url:
    Description: The game.
    Value: !If
      - HasDomain
      - !Sub https://${DomainName}/
      - !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}/play/
  DomainTarget:
    Description: Point the custom domain's CNAME or alias record here.
    Condition: HasDomain
    Value: !GetAtt Domain.RegionalDomainName
  ProviderKeys:
    Description: The secret in which to put the keys of hosted models.
    Value: !Ref ProviderKeys
  OperatorKey:
    Description: The secret that holds the operator's key.
    Value: !Ref OperatorKey
  TeacherKey:
    Description: The secret that holds the key for creating classes.
    Value: !Ref TeacherKey
  Bucket:
    Description: Art, pictures and transcripts.
    Value: !Ref Bucket
  Logs:
    Description: The log group of every function.
    Value: !Ref Logs
