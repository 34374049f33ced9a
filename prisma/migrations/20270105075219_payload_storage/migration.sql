-- Payloads are compressed already, so PostgreSQL need not try, and can read a piece without the rest.
ALTER TABLE "homeward"."snapshot" ALTER COLUMN "payload" SET STORAGE EXTERNAL;
ALTER TABLE "homeward"."staged_import" ALTER COLUMN "payload" SET STORAGE EXTERNAL;
