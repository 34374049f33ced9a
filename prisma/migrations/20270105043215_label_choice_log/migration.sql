-- AlterTable
ALTER TABLE "homeward"."label_choice" DROP CONSTRAINT "label_choice_pkey",
DROP COLUMN "label_key",
DROP COLUMN "subtype_key",
ADD COLUMN     "id" SERIAL NOT NULL,
ADD COLUMN     "import_number" INTEGER,
ADD COLUMN     "label" TEXT NOT NULL,
ADD COLUMN     "subtype" TEXT,
ADD CONSTRAINT "label_choice_pkey" PRIMARY KEY ("id");

-- CreateIndex
CREATE INDEX "label_choice_shelter_id_idx" ON "homeward"."label_choice"("shelter_id");
