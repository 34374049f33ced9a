-- AlterTable
ALTER TABLE "homeward"."column_mapping" DROP CONSTRAINT "column_mapping_pkey",
DROP COLUMN "header_hash",
ADD COLUMN     "signature" TEXT NOT NULL,
ADD CONSTRAINT "column_mapping_pkey" PRIMARY KEY ("shelter_id", "signature");

-- AlterTable
ALTER TABLE "homeward"."upload" DROP COLUMN "claimed_at";
