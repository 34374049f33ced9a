-- AlterTable
ALTER TABLE "homeward"."dim_intake_type" ADD COLUMN     "changed_at" TIMESTAMPTZ(3),
ADD COLUMN     "changed_by" TEXT,
ADD COLUMN     "previous_category" TEXT;

-- AlterTable
ALTER TABLE "homeward"."dim_outcome_type" ADD COLUMN     "changed_at" TIMESTAMPTZ(3),
ADD COLUMN     "changed_by" TEXT,
ADD COLUMN     "previous_category" TEXT;

-- AlterTable
ALTER TABLE "homeward"."label_choice" ADD COLUMN     "actor" TEXT,
ADD COLUMN     "created_at" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "homeward"."audit_entry" (
    "id" SERIAL NOT NULL,
    "shelter_id" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "actor" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "summary" TEXT NOT NULL,

    CONSTRAINT "audit_entry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "homeward"."dim_animal_corrected" (
    "shelter_id" INTEGER NOT NULL,
    "animal_key" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "name" TEXT,
    "breed" TEXT,
    "neutered" TEXT NOT NULL,
    "record_date" DATE NOT NULL,
    "from_import" INTEGER NOT NULL,
    "to_import" INTEGER NOT NULL,

    CONSTRAINT "dim_animal_corrected_pkey" PRIMARY KEY ("shelter_id","animal_key","version")
);

-- CreateTable
CREATE TABLE "homeward"."cached_part" (
    "shelter_id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "payload" BYTEA NOT NULL,

    CONSTRAINT "cached_part_pkey" PRIMARY KEY ("shelter_id","name")
);

-- CreateIndex
CREATE INDEX "audit_entry_shelter_id_id_idx" ON "homeward"."audit_entry"("shelter_id", "id");

-- AddForeignKey
ALTER TABLE "homeward"."audit_entry" ADD CONSTRAINT "audit_entry_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."dim_animal_corrected" ADD CONSTRAINT "dim_animal_corrected_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."cached_part" ADD CONSTRAINT "cached_part_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;
