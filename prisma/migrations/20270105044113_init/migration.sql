-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "homeward";

-- CreateEnum
CREATE TYPE "homeward"."member_role" AS ENUM ('admin', 'viewer');

-- CreateEnum
CREATE TYPE "homeward"."link_purpose" AS ENUM ('setup', 'invitation', 'reset');

-- CreateEnum
CREATE TYPE "homeward"."date_order" AS ENUM ('month_first', 'day_first');

-- CreateEnum
CREATE TYPE "homeward"."headline_rate" AS ENUM ('live_release_rate', 'live_outcome_rate', 'save_rate', 'aspca_rate');

-- CreateTable
CREATE TABLE "homeward"."user_account" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "email_verified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "is_owner" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "user_account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "homeward"."user_session" (
    "id" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "ip_address" TEXT,
    "user_agent" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "user_session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "homeward"."user_credential" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "provider_id" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,
    "password" TEXT,
    "access_token" TEXT,
    "refresh_token" TEXT,
    "id_token" TEXT,
    "access_token_expires_at" TIMESTAMPTZ(3),
    "refresh_token_expires_at" TIMESTAMPTZ(3),
    "scope" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "user_credential_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "homeward"."user_verification" (
    "id" TEXT NOT NULL,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "user_verification_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "homeward"."membership" (
    "shelter_id" INTEGER NOT NULL,
    "user_id" TEXT NOT NULL,
    "role" "homeward"."member_role" NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "membership_pkey" PRIMARY KEY ("shelter_id","user_id")
);

-- CreateTable
CREATE TABLE "homeward"."account_link" (
    "id" TEXT NOT NULL,
    "purpose" "homeward"."link_purpose" NOT NULL,
    "secret_hash" TEXT NOT NULL,
    "email" TEXT,
    "role" "homeward"."member_role",
    "shelter_id" INTEGER,
    "issuer_id" TEXT,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "account_link_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "homeward"."attempt_count" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "resets_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "attempt_count_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "homeward"."deployment_fact" (
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "deployment_fact_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "homeward"."issued_report" (
    "id" TEXT NOT NULL,
    "shelter_id" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "figures" JSONB NOT NULL,
    "settings" JSONB NOT NULL,
    "actor" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "issued_report_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "homeward"."report_change" (
    "id" SERIAL NOT NULL,
    "report_id" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "import_number" INTEGER,
    "moved" JSONB NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "report_change_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "homeward"."shelter" (
    "id" SERIAL NOT NULL,
    "slug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "time_zone" TEXT NOT NULL,
    "fiscal_year_start" INTEGER NOT NULL,
    "date_order" "homeward"."date_order" NOT NULL,
    "headline_rate" "homeward"."headline_rate" NOT NULL,
    "published" BOOLEAN NOT NULL DEFAULT false,
    "rows_published" BOOLEAN NOT NULL DEFAULT false,
    "synthetic" BOOLEAN NOT NULL DEFAULT false,
    "data_version" TEXT NOT NULL,
    "refreshed_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "shelter_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "homeward"."staged_import" (
    "shelter_id" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "origin" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "report" JSONB NOT NULL,
    "payload" BYTEA NOT NULL,

    CONSTRAINT "staged_import_pkey" PRIMARY KEY ("shelter_id","number")
);

-- CreateTable
CREATE TABLE "homeward"."import_undo" (
    "shelter_id" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "actor" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "import_undo_pkey" PRIMARY KEY ("shelter_id","number")
);

-- CreateTable
CREATE TABLE "homeward"."label_choice" (
    "id" SERIAL NOT NULL,
    "shelter_id" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "subtype" TEXT,
    "category" TEXT NOT NULL,
    "import_number" INTEGER,

    CONSTRAINT "label_choice_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "homeward"."fact_stay" (
    "shelter_id" INTEGER NOT NULL,
    "animal_key" INTEGER NOT NULL,
    "stay_number" INTEGER NOT NULL,
    "animal_version" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "intake_at" TIMESTAMP(0),
    "outcome_at" TIMESTAMP(0),
    "days" INTEGER,
    "intake_type_key" INTEGER,
    "outcome_type_key" INTEGER,
    "outcome_subtype_key" INTEGER,
    "birth_date" DATE,
    "age_group" TEXT NOT NULL,
    "condition" TEXT,
    "arrived_dead" BOOLEAN NOT NULL,
    "returned" BOOLEAN NOT NULL,
    "intake_import" INTEGER,
    "intake_file" INTEGER,
    "intake_line" INTEGER,
    "outcome_import" INTEGER,
    "outcome_file" INTEGER,
    "outcome_line" INTEGER,

    CONSTRAINT "fact_stay_pkey" PRIMARY KEY ("shelter_id","animal_key","stay_number")
);

-- CreateTable
CREATE TABLE "homeward"."dim_animal" (
    "shelter_id" INTEGER NOT NULL,
    "animal_key" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "source" TEXT NOT NULL,
    "animal_id" TEXT NOT NULL,
    "name" TEXT,
    "animal_type" TEXT NOT NULL,
    "breed" TEXT,
    "color" TEXT,
    "sex" TEXT NOT NULL,
    "neutered" TEXT NOT NULL,
    "valid_from" DATE NOT NULL,
    "valid_to" DATE,

    CONSTRAINT "dim_animal_pkey" PRIMARY KEY ("shelter_id","animal_key","version")
);

-- CreateTable
CREATE TABLE "homeward"."dim_intake_type" (
    "shelter_id" INTEGER NOT NULL,
    "key" INTEGER NOT NULL,
    "label" TEXT,
    "category" TEXT NOT NULL,

    CONSTRAINT "dim_intake_type_pkey" PRIMARY KEY ("shelter_id","key")
);

-- CreateTable
CREATE TABLE "homeward"."dim_outcome_type" (
    "shelter_id" INTEGER NOT NULL,
    "key" INTEGER NOT NULL,
    "label" TEXT,
    "category" TEXT NOT NULL,

    CONSTRAINT "dim_outcome_type_pkey" PRIMARY KEY ("shelter_id","key")
);

-- CreateTable
CREATE TABLE "homeward"."dim_outcome_subtype" (
    "shelter_id" INTEGER NOT NULL,
    "key" INTEGER NOT NULL,
    "subtype" TEXT NOT NULL,

    CONSTRAINT "dim_outcome_subtype_pkey" PRIMARY KEY ("shelter_id","key")
);

-- CreateTable
CREATE TABLE "homeward"."dim_date" (
    "date" DATE NOT NULL,
    "year" INTEGER NOT NULL,
    "quarter" INTEGER NOT NULL,
    "month" INTEGER NOT NULL,
    "day" INTEGER NOT NULL,
    "weekday" INTEGER NOT NULL,
    "week" DATE NOT NULL,

    CONSTRAINT "dim_date_pkey" PRIMARY KEY ("date")
);

-- CreateTable
CREATE TABLE "homeward"."snapshot" (
    "shelter_id" INTEGER NOT NULL,
    "data_version" TEXT NOT NULL,
    "format_version" INTEGER NOT NULL,
    "payload" BYTEA NOT NULL,

    CONSTRAINT "snapshot_pkey" PRIMARY KEY ("shelter_id")
);

-- CreateTable
CREATE TABLE "homeward"."upload" (
    "id" TEXT NOT NULL,
    "shelter_id" INTEGER NOT NULL,
    "files" JSONB NOT NULL,
    "choices" JSONB NOT NULL DEFAULT '{}',
    "import_number" INTEGER,
    "cancelled" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "upload_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "homeward"."upload_part" (
    "upload_id" TEXT NOT NULL,
    "file" INTEGER NOT NULL,
    "part" INTEGER NOT NULL,
    "payload" BYTEA NOT NULL,

    CONSTRAINT "upload_part_pkey" PRIMARY KEY ("upload_id","file","part")
);

-- CreateTable
CREATE TABLE "homeward"."column_mapping" (
    "shelter_id" INTEGER NOT NULL,
    "signature" TEXT NOT NULL,
    "mapping" JSONB NOT NULL,

    CONSTRAINT "column_mapping_pkey" PRIMARY KEY ("shelter_id","signature")
);

-- CreateIndex
CREATE UNIQUE INDEX "user_account_email_key" ON "homeward"."user_account"("email");

-- CreateIndex
CREATE UNIQUE INDEX "user_session_token_key" ON "homeward"."user_session"("token");

-- CreateIndex
CREATE INDEX "user_session_user_id_idx" ON "homeward"."user_session"("user_id");

-- CreateIndex
CREATE INDEX "user_credential_user_id_idx" ON "homeward"."user_credential"("user_id");

-- CreateIndex
CREATE INDEX "user_verification_identifier_idx" ON "homeward"."user_verification"("identifier");

-- CreateIndex
CREATE INDEX "membership_user_id_idx" ON "homeward"."membership"("user_id");

-- CreateIndex
CREATE UNIQUE INDEX "account_link_secret_hash_key" ON "homeward"."account_link"("secret_hash");

-- CreateIndex
CREATE INDEX "issued_report_shelter_id_kind_period_idx" ON "homeward"."issued_report"("shelter_id", "kind", "period");

-- CreateIndex
CREATE INDEX "report_change_report_id_idx" ON "homeward"."report_change"("report_id");

-- CreateIndex
CREATE UNIQUE INDEX "shelter_slug_key" ON "homeward"."shelter"("slug");

-- CreateIndex
CREATE INDEX "label_choice_shelter_id_idx" ON "homeward"."label_choice"("shelter_id");

-- AddForeignKey
ALTER TABLE "homeward"."user_session" ADD CONSTRAINT "user_session_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "homeward"."user_account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."user_credential" ADD CONSTRAINT "user_credential_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "homeward"."user_account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."membership" ADD CONSTRAINT "membership_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."membership" ADD CONSTRAINT "membership_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "homeward"."user_account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."account_link" ADD CONSTRAINT "account_link_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."account_link" ADD CONSTRAINT "account_link_issuer_id_fkey" FOREIGN KEY ("issuer_id") REFERENCES "homeward"."user_account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."issued_report" ADD CONSTRAINT "issued_report_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."report_change" ADD CONSTRAINT "report_change_report_id_fkey" FOREIGN KEY ("report_id") REFERENCES "homeward"."issued_report"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."staged_import" ADD CONSTRAINT "staged_import_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."import_undo" ADD CONSTRAINT "import_undo_shelter_id_number_fkey" FOREIGN KEY ("shelter_id", "number") REFERENCES "homeward"."staged_import"("shelter_id", "number") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."label_choice" ADD CONSTRAINT "label_choice_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."dim_intake_type" ADD CONSTRAINT "dim_intake_type_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."dim_outcome_type" ADD CONSTRAINT "dim_outcome_type_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."dim_outcome_subtype" ADD CONSTRAINT "dim_outcome_subtype_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."snapshot" ADD CONSTRAINT "snapshot_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."upload" ADD CONSTRAINT "upload_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."upload_part" ADD CONSTRAINT "upload_part_upload_id_fkey" FOREIGN KEY ("upload_id") REFERENCES "homeward"."upload"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."column_mapping" ADD CONSTRAINT "column_mapping_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;
