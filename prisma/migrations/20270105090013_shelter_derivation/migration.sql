-- AlterTable
ALTER TABLE "homeward"."shelter" ADD COLUMN     "derivation" INTEGER NOT NULL DEFAULT 0;
