-- CreateTable
CREATE TABLE "homeward"."dim_series" (
    "shelter_id" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "unit" TEXT NOT NULL,
    "grain" TEXT NOT NULL,
    "rule" TEXT NOT NULL,
    "synthetic" BOOLEAN NOT NULL,

    CONSTRAINT "dim_series_pkey" PRIMARY KEY ("shelter_id","key")
);

-- CreateTable
CREATE TABLE "homeward"."fact_series" (
    "shelter_id" INTEGER NOT NULL,
    "series_key" TEXT NOT NULL,
    "date" DATE NOT NULL,
    "value" DOUBLE PRECISION NOT NULL,
    "import_number" INTEGER NOT NULL,

    CONSTRAINT "fact_series_pkey" PRIMARY KEY ("shelter_id","series_key","date")
);

-- AddForeignKey
ALTER TABLE "homeward"."dim_series" ADD CONSTRAINT "dim_series_shelter_id_fkey" FOREIGN KEY ("shelter_id") REFERENCES "homeward"."shelter"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homeward"."fact_series" ADD CONSTRAINT "fact_series_shelter_id_series_key_fkey" FOREIGN KEY ("shelter_id", "series_key") REFERENCES "homeward"."dim_series"("shelter_id", "key") ON DELETE CASCADE ON UPDATE CASCADE;
