-- CreateEnum
CREATE TYPE "homeward"."notebook_sharing" AS ENUM ('private', 'read', 'edit');

-- CreateTable
CREATE TABLE "homeward"."notebook" (
    "id" TEXT NOT NULL,
    "shelter_id" INTEGER NOT NULL,
    "author_id" TEXT,
    "title" TEXT NOT NULL,
    "cells" JSONB NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "sharing" "homeward"."notebook_sharing" NOT NULL DEFAULT 'private',
    "pinned" BOOLEAN NOT NULL DEFAULT false,
    "saved_by" TEXT NOT NULL,
    "saved_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "notebook_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "notebook_shelter_id_pinned_idx" ON "homeward"."notebook"("shelter_id", "pinned");

-- AddForeignKey
ALTER TABLE "homeward"."notebook" ADD CONSTRAINT "notebook_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."notebook" ADD CONSTRAINT "notebook_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "homeward"."user_account"("id") ON DELETE SET NULL ON UPDATE CASCADE;
