-- AlterTable
ALTER TABLE "homeward"."upload" ADD COLUMN     "kind" TEXT NOT NULL DEFAULT 'records';
