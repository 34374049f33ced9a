-- CreateTable
CREATE TABLE "homeward"."api_token" (
    "id" SERIAL NOT NULL,
    "shelter_id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "secret_hash" TEXT NOT NULL,
    "hint" TEXT NOT NULL,
    "created_by" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "last_used_at" TIMESTAMPTZ(3),

    CONSTRAINT "api_token_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "homeward"."analytics_reader" (
    "role" TEXT NOT NULL,
    "shelter_id" INTEGER NOT NULL,
    "created_by" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "analytics_reader_pkey" PRIMARY KEY ("role")
);

-- CreateTable
CREATE TABLE "homeward"."shelter_coverage" (
    "shelter_id" INTEGER NOT NULL,
    "first_day" INTEGER,
    "last_day" INTEGER,
    "spans" JSONB NOT NULL,

    CONSTRAINT "shelter_coverage_pkey" PRIMARY KEY ("shelter_id")
);

-- CreateIndex
CREATE UNIQUE INDEX "api_token_secret_hash_key" ON "homeward"."api_token"("secret_hash");

-- CreateIndex
CREATE UNIQUE INDEX "api_token_shelter_id_name_key" ON "homeward"."api_token"("shelter_id", "name");

-- CreateIndex
CREATE UNIQUE INDEX "analytics_reader_shelter_id_key" ON "homeward"."analytics_reader"("shelter_id");

-- AddForeignKey
ALTER TABLE "homeward"."api_token" ADD CONSTRAINT "api_token_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."analytics_reader" ADD CONSTRAINT "analytics_reader_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."shelter_coverage" ADD CONSTRAINT "shelter_coverage_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;
