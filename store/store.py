"""Every repository, on one connection."""

from store.accounts.blocks import Blocks
from store.accounts.channels import Channels
from store.accounts.deliveries import Deliveries
from store.accounts.mail_failures import MailFailures
from store.accounts.oauth_codes import OAuthCodes
from store.accounts.players import Players
from store.accounts.profiles import Profiles
from store.accounts.sign_in import Addresses, SignInCodes
from store.archive.archive import Archive
from store.archive.bucket import Bucket
from store.archive.reader import TieredReader
from store.games.lists import Lists
from store.games.log import GameLog
from store.games.orders import StandingOrders
from store.games.reasons import Reasons
from store.games.streams import GameStreams
from store.games.summaries import Summaries
from store.games.talk import Talk
from store.jobs.queues import Queues
from store.jobs.schedule import Schedule
from store.leagues.leagues import Leagues
from store.operations.counts import Counting
from store.operations.identity import Identity
from store.operations.inventory import Inventory
from store.operations.keyring import Keyring
from store.operations.metrics import Metrics
from store.operations.migrations import Migrations
from store.operations.rates import Rates
from store.operations.uptime import Uptime
from store.records import RecordReader
from store.redis.connection import Connection


class Store:
    def __init__(
        self, connection: Connection, queue_connection: Connection, signing_key: bytes | None, bucket: Bucket | None
    ) -> None:
        self.connection = connection
        self.metrics = Metrics(connection)
        self.records = records = RecordReader(self.metrics)
        self.identity = Identity(connection)
        self.migrations = Migrations(connection)
        self.uptime = Uptime(connection)
        self.rates = Rates(connection)
        self.keyring = Keyring(connection, self.identity, signing_key)
        self.queues = Queues(queue_connection)
        self.schedule = Schedule(connection)
        self.players = Players(connection, records)
        self.profiles = Profiles(connection, records)
        self.oauth_codes = OAuthCodes(connection, records)
        self.channels = Channels(connection, records)
        self.addresses = Addresses(connection)
        self.sign_in_codes = SignInCodes(connection)
        self.deliveries = Deliveries(connection, records)
        self.mail_failures = MailFailures(connection)
        self.streams = GameStreams(connection, records)
        self.archive = Archive(bucket, records)
        self.reader = TieredReader(self.streams, self.archive, records)
        self.log = GameLog(self.reader)
        self.summaries = Summaries(connection, records)
        self.lists = Lists(connection, self.summaries)
        self.inventory = Inventory(connection, self.summaries)
        self.counts = Counting(self.inventory)
        self.blocks = Blocks(connection)
        self.orders = StandingOrders(connection)
        self.talk = Talk(connection, records)
        self.reasons = Reasons(connection, self.streams)
        self.leagues = Leagues(connection, records, self.summaries)
