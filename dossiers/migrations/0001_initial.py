import django.db.models.deletion
import django.utils.timezone
import sixthworld.campaigns.models.subject
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Portrait',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('jpeg', models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name='Dossier',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('game', models.CharField(max_length=40)),
                ('sheet', models.JSONField()),
                ('retired', models.BooleanField(default=False)),
                ('name', models.TextField()),
                ('is_draft', models.BooleanField()),
                ('shares', models.JSONField(default=list)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='campaigns.campaign')),
                ('owner', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, to=settings.AUTH_USER_MODEL)),
                ('portrait', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, to='dossiers.portrait')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='PrivateNote',
            fields=[
                ('id', models.CharField(default=sixthworld.campaigns.models.subject.new_id, max_length=16, primary_key=True, serialize=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('binned_at', models.DateTimeField(null=True)),
                ('text', models.TextField(default='')),
                ('author', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL)),
                ('dossier', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='dossiers.dossier')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('dossier', 'author'), name='one_private_note')],
            },
        ),
    ]
