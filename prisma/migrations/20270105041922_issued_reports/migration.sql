-- AlterTable
ALTER TABLE "homeward"."column_mapping" DROP COLUMN "header_key";

-- AlterTable
ALTER TABLE "homeward"."issued_report" ADD COLUMN     "actor" TEXT NOT NULL,
ADD COLUMN     "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
ADD COLUMN     "figures" JSONB NOT NULL,
ADD COLUMN     "kind" TEXT NOT NULL,
ADD COLUMN     "period" TEXT NOT NULL,
ADD COLUMN     "settings" JSONB NOT NULL;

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

-- CreateIndex
CREATE INDEX "report_change_report_id_idx" ON "homeward"."report_change"("report_id");

-- CreateIndex
CREATE INDEX "issued_report_shelter_id_kind_period_idx" ON "homeward"."issued_report"("shelter_id", "kind", "period");

-- AddForeignKey
ALTER TABLE "homeward"."report_change" ADD CONSTRAINT "report_change_report_id_fkey" FOREIGN KEY ("report_id") REFERENCES "homeward"."issued_report"("id") ON DELETE CASCADE ON UPDATE CASCADE;
