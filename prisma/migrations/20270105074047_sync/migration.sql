-- CreateTable
CREATE TABLE "homeward"."feed" (
    "id" TEXT NOT NULL,
    "shelter_id" INTEGER NOT NULL,
    "address" TEXT NOT NULL,
    "app_token" TEXT,
    "owner_chosen" BOOLEAN NOT NULL,
    "fields" TEXT[],
    "mappings" JSONB NOT NULL,
    "last_modified" TEXT,
    "rows" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "feed_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "homeward"."sync_state" (
    "shelter_id" INTEGER NOT NULL,
    "started_at" TIMESTAMPTZ(3) NOT NULL,
    "ended_at" TIMESTAMPTZ(3),
    "failure" TEXT,
    "succeeded_at" TIMESTAMPTZ(3),

    CONSTRAINT "sync_state_pkey" PRIMARY KEY ("shelter_id")
);

-- CreateTable
CREATE TABLE "homeward"."sync_lease" (
    "slug" TEXT NOT NULL,
    "holder" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sync_lease_pkey" PRIMARY KEY ("slug")
);

-- CreateIndex
CREATE UNIQUE INDEX "feed_shelter_id_address_key" ON "homeward"."feed"("shelter_id", "address");

-- AddForeignKey
ALTER TABLE "homeward"."feed" ADD CONSTRAINT "feed_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."sync_state" ADD CONSTRAINT "sync_state_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;
